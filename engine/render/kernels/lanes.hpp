// Included once for each instruction set, which is what Highway's toggle is for.
#if defined(CASTELLAN_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef CASTELLAN_LANES
#undef CASTELLAN_LANES
#else
#define CASTELLAN_LANES
#endif

#include <hwy/highway.h>

// Vectors of up to 64 bytes, in lanes of 32, 16 and 8 bits.
HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> kInts;
using Ints = hn::Vec<decltype(kInts)>;
using IntLanes = hn::Mask<decltype(kInts)>;
constexpr int kIntCount = static_cast<int>(hn::MaxLanes(kInts));

HWY_INLINE Ints all(int value) {
    return hn::Set(kInts, value);
}

/// Those whose bits are set, from the lowest.
template <class Tag>
HWY_INLINE hn::Mask<Tag> lanesOf(Tag tag, std::uint64_t bits) {
    return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

template <class Tag>
HWY_INLINE std::uint64_t bitsOf(Tag tag, hn::Mask<Tag> lanes) {
    std::uint64_t stored = 0;
    hn::StoreMaskBits(tag, lanes, reinterpret_cast<std::uint8_t*>(&stored));
    auto bits = static_cast<hwy::UnsignedFromSize<(hn::MaxLanes(Tag()) + 7) / 8>>(stored);
    // g++ 12 may spill an AVX-512 mask at its own width and load it back at a greater one. This keeps the two apart.
    asm("" : "+r"(bits));
    return bits;
}

#if HWY_TARGET != HWY_SCALAR

constexpr hn::Repartition<std::int16_t, decltype(kInts)> kShorts;
constexpr hn::Repartition<std::uint8_t, decltype(kInts)> kBytes;
using Shorts = hn::Vec<decltype(kShorts)>;
using Bytes = hn::Vec<decltype(kBytes)>;
using ShortLanes = hn::Mask<decltype(kShorts)>;
using ByteLanes = hn::Mask<decltype(kBytes)>;
constexpr int kShortCount = 2 * kIntCount;
constexpr int kByteCount = 4 * kIntCount;

/// A byte shuffle chooses among this many bytes, and has a window of its own for each run of as many lanes.
constexpr int kWindow = 16;

HWY_INLINE Shorts allShorts(int value) {
    return hn::Set(kShorts, static_cast<std::int16_t>(value));
}

HWY_INLINE Bytes allBytes(int value) {
    return hn::Set(kBytes, static_cast<std::uint8_t>(value));
}

/// The lanes of two vectors in one, each held within 16 bits,
HWY_INLINE Shorts saturated(Ints first, Ints second) {
    constexpr hn::Half<decltype(kShorts)> kHalfShorts;
    return hn::Combine(kShorts, hn::DemoteTo(kHalfShorts, second), hn::DemoteTo(kHalfShorts, first));
}

/// or cut down to its lowest 16.
HWY_INLINE Shorts truncated(Ints first, Ints second) {
    return hn::ConcatEven(kShorts, hn::BitCast(kShorts, second), hn::BitCast(kShorts, first));
}

HWY_INLINE Ints lowByte(Ints values) {
    return hn::And(values, all(255));
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
/// With VBMI, one shuffle chooses among all the bytes of a vector. The oldest Highway in use does not offer that.
constexpr int kWidestWindow = kByteCount;

HWY_INLINE Bytes pickFromWindow(const std::uint8_t* window, Bytes offsets) {
    return {_mm512_permutexvar_epi8(offsets.raw, hn::LoadU(kBytes, window).raw)};
}
#else
constexpr int kWidestWindow = kWindow;

HWY_INLINE Bytes pickFromWindow(const std::uint8_t* window, Bytes offsets) {
    return hn::TableLookupBytes(hn::LoadDup128(kBytes, window), offsets);
}
#endif

/// table[index] in each lane, for a table of kCount entries. Each higher bit of an index chooses between two halves.
template <int kCount>
HWY_INLINE Bytes lookUpByHalves(const std::uint8_t* table, Bytes indices) {
    if constexpr (kCount == kWidestWindow) {
        return pickFromWindow(table, hn::And(indices, allBytes(kCount - 1)));
    } else {
        constexpr int kMiddle = kCount / 2;
        return hn::IfThenElse(hn::TestBit(indices, allBytes(kMiddle)),
                              lookUpByHalves<kMiddle>(table + kMiddle, indices),
                              lookUpByHalves<kMiddle>(table, indices));
    }
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
