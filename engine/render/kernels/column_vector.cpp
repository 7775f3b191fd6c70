// Highway compiles this file once for each instruction set. Vectors of unknown size cannot be members, so not for SVE.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/column_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/twins.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useColumns(Kernels& /*kernels*/) {}
#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint8_t, Framebuffer::kAlignment> kBytes;
constexpr hn::Repartition<std::uint32_t, decltype(kBytes)> kWords;
using Bytes = hn::Vec<decltype(kBytes)>;
using Words = hn::Vec<decltype(kWords)>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kBytes));

/// A byte shuffle chooses among this many bytes.
constexpr int kWindow = 16;
/// When a vector of pixels spans more texels than these windows hold, a scalar loop is quicker.
constexpr int kMostWindows = 9;

/// table[index] in each lane, for indices below `count`: a shuffle for each window of the table.
HWY_INLINE Bytes lookUp(const std::uint8_t* table, int count, Bytes indices) {
    const Bytes inWindow = hn::And(indices, hn::Set(kBytes, kWindow - 1));
    Bytes toWindow = hn::Xor(indices, inWindow);
    Bytes found = hn::TableLookupBytes(hn::LoadDup128(kBytes, table), inWindow);
    for (int start = kWindow; start < count; start += kWindow) {
        toWindow = hn::Sub(toWindow, hn::Set(kBytes, kWindow));
        found = hn::IfThenElse(hn::Eq(toWindow, hn::Zero(kBytes)),
                               hn::TableLookupBytes(hn::LoadDup128(kBytes, table + start), inWindow), found);
    }
    return found;
}

/// The texel under each pixel of a vector, modulo 256, exactly as the scalar loop finds it. Positions need 32 bits, so
/// four vectors each hold every fourth pixel's, with the texel in the top byte; shifts then interleave those bytes.
class TexelWalk {
public:
    HWY_INLINE TexelWalk(std::uint32_t position, std::uint32_t step)
        : step_(hn::Set(kWords, step << kToTopByte)),
          advance_(hn::Set(kWords, step * kLanes << kToTopByte)),
          first_(hn::Add(hn::Set(kWords, position << kToTopByte),
                         hn::Mul(hn::ShiftLeft<2>(hn::Iota(kWords, 0)), step_))) {}

    HWY_INLINE Bytes next() {
        const Words second = hn::Add(first_, step_);
        const Words third = hn::Add(second, step_);
        const Words fourth = hn::Add(third, step_);
        Words texels = hn::ShiftRight<24>(first_);
        texels = hn::OrAnd(texels, hn::ShiftRight<16>(second), hn::Set(kWords, 0xFF00));
        texels = hn::OrAnd(texels, hn::ShiftRight<8>(third), hn::Set(kWords, 0xFF0000));
        texels = hn::OrAnd(texels, fourth, hn::Set(kWords, 0xFF000000));
        first_ = hn::Add(first_, advance_);
        return hn::BitCast(kBytes, texels);
    }

private:
    static constexpr int kToTopByte = 24 - kTexelBits;

    Words step_;
    Words advance_;
    Words first_;
};

HWY_INLINE auto firstLanes(int count) {
    return hn::FirstN(kBytes, static_cast<std::size_t>(std::clamp(count, 0, kLanes)));
}

void fillColumn(ColourIndex* column, int top, int bottom, int height, ColourIndex ceiling, ColourIndex floor) {
    const Bytes above = hn::Set(kBytes, ceiling);
    const Bytes below = hn::Set(kBytes, floor);
    for (int y = 0; y < top; y += kLanes) hn::Store(above, kBytes, column + y);
    if (bottom == height) return;
    int y = bottom & -kLanes;
    hn::Store(hn::IfThenElse(firstLanes(top - y), above, below), kBytes, column + y);
    for (y += kLanes; y < height; y += kLanes) hn::Store(below, kBytes, column + y);
}

void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out) {
    for (int i = 0; i < count; i += kLanes) {
        hn::StoreU(lookUp(shades, kPaletteSize, hn::LoadU(kBytes, texels + i)), kBytes, out + i);
    }
}

/// Draws rows `from` up to `end` of the vector at row `y`, which is all of it unless `kEdge`.
/// `kMagnified`: no vector spans more than one window. `kPlain`: one column, with no clear texels.
template <bool kMagnified, bool kPlain, bool kEdge>
HWY_INLINE void drawVector(const ColumnJob& job, Bytes texels, int y, int from, int end) {
    const int base = job.rows.texelAt(from);
    const int count = kMagnified ? kWindow : job.rows.texelAt(end - 1) - base + 1;
    const Bytes indices = hn::Sub(texels, hn::Set(kBytes, static_cast<std::uint8_t>(base)));
    const Bytes colours = lookUp(job.texels + base, count, indices);
    ColourIndex* pixels = job.out + y;
    if constexpr (kPlain && !kEdge) {
        hn::Store(colours, kBytes, pixels);
    } else {
        auto shown = hn::AndNot(firstLanes(from - y), firstLanes(end - y));
        if (!kPlain && job.opacity != nullptr) {
            shown = hn::And(shown, hn::MaskFromVec(lookUp(job.opacity + base, count, indices)));
        }
        for (int x = 0; x < (kPlain ? 1 : job.width); ++x, pixels += job.pitch) {
            hn::Store(hn::IfThenElse(shown, colours, hn::Load(kBytes, pixels)), kBytes, pixels);
        }
    }
}

/// Only whole, aligned vectors are stored. The job is a copy, since a byte store could alias the caller's.
template <bool kMagnified, bool kPlain>
HWY_INLINE void drawVectors(const ColumnJob job) {
    const Stretch& rows = job.rows;
    const int first = rows.first & -kLanes;
    const int last = (rows.end - 1) & -kLanes;
    TexelWalk walk(rows.start - (rows.first - first) * rows.step, rows.step);
    drawVector<kMagnified, kPlain, true>(job, walk.next(), first, rows.first, std::min(rows.end, first + kLanes));
    if (first == last) return;
    for (int y = first + kLanes; y < last; y += kLanes)
        drawVector<kMagnified, kPlain, false>(job, walk.next(), y, y, y + kLanes);
    drawVector<kMagnified, kPlain, true>(job, walk.next(), last, last, rows.end);
}

void drawColumn(const ColumnJob& job) {
    const int height = job.rows.end - job.rows.first;
    if (height <= 0) return;
    const std::uint64_t texelsSpanned =
        (std::uint64_t{job.rows.step} * (std::min(height, kLanes) - 1) >> kTexelBits) + 2;
    const bool plain = job.width == 1 && job.opacity == nullptr;
    if (job.shades != nullptr || texelsSpanned > kMostWindows * kWindow) {
        scalar::drawColumn(job);
    } else if (texelsSpanned <= kWindow) {
        plain ? drawVectors<true, true>(job) : drawVectors<true, false>(job);
    } else {
        plain ? drawVectors<false, true>(job) : drawVectors<false, false>(job);
    }
}

void useColumns(Kernels& kernels) {
    kernels.fillColumn = fillColumn;
    kernels.drawColumn = drawColumn;
    // Sixteen shuffles for sixteen bytes are no quicker than sixteen loads.
    if (kLanes > kWindow) kernels.shadeTexels = shadeTexels;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useColumns);

void useVectorColumns(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useColumns)(kernels);
}

}  // namespace castellan
#endif
