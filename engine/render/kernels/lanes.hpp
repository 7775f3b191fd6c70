// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_LANES
#undef CASTELLAN_LANES
#else
#define CASTELLAN_LANES
#endif

#include <hwy/highway.h>

// A vector with a 32-bit lane for each of a few rows.
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> kInts;
using Ints = hn::Vec<decltype(kInts)>;
using IntLanes = hn::Mask<decltype(kInts)>;
constexpr int kRows = static_cast<int>(hn::MaxLanes(kInts));

HWY_INLINE Ints all(int value) {
    return hn::Set(kInts, value);
}

/// The four bytes at each offset, however they are aligned.
HWY_INLINE Ints gatherAt(const void* base, Ints byteOffsets) {
    return hn::GatherOffset(kInts, static_cast<const std::int32_t*>(base), byteOffsets);
}

HWY_INLINE Ints lowByte(Ints values) {
    return hn::And(values, all(255));
}

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
