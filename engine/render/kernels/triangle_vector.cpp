#include "engine/render/kernels/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/triangle_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useTriangles(Kernels& /*kernels*/) {}
#else

static_assert(kIntCount <= kSpareRows);

constexpr hn::Rebind<float, decltype(kInts)> kReals;
using Reals = hn::Vec<decltype(kReals)>;

HWY_INLINE Reals real(float value) {
    return hn::Set(kReals, value);
}

/// The four bytes at each offset, however they are aligned.
HWY_INLINE Ints gatherAt(const void* base, Ints byteOffsets) {
    return hn::GatherOffset(kInts, static_cast<const std::int32_t*>(base), byteOffsets);
}

HWY_INLINE Ints lowBitsOfNearest(Reals values, int mask) {
    return hn::And(hn::BitCast(kInts, hn::Add(values, real(kRounder))), all(mask));
}

HWY_INLINE Ints nearestUpTo(Reals values, int most) {
    return lowBitsOfNearest(hn::Min(hn::Max(values, real(0)), real(static_cast<float>(most))), 0xFFFF);
}

HWY_INLINE Ints texelsAlong(Reals repeats, int texels) {
    const Reals within = hn::Sub(repeats, hn::Floor(repeats));
    return nearestUpTo(hn::Sub(hn::Mul(within, real(static_cast<float>(texels))), real(0.5F)), texels - 1);
}

/// MeshColours::tinted, for tints with a byte for each channel.
HWY_INLINE Ints tinted(const PropSurface& surface, Ints texels, Ints tints) {
    const Rgb own = surface.baseColour;
    const Ints base = surface.isOneColour()
                          ? all(own.r | own.g << 8 | own.b << 16)
                          : gatherAt(surface.colours->palette().colours.data(), hn::Mul(texels, all(sizeof(Rgb))));
    const auto level = [&](Ints channel, Ints tint) HWY_ATTR {
        const Ints product = hn::Mul(lowByte(channel), lowByte(tint));
        const Ints scaled = hn::Add(hn::Mul(product, all(MeshColours::kScale)), all(MeshColours::kHalfLevel));
        return hn::Min(hn::ShiftRight<MeshColours::kShift>(scaled), all(MeshColours::kLevels - 1));
    };
    const Ints red = hn::ShiftLeft<2 * MeshColours::kLevelBits>(level(base, tints));
    const Ints green = hn::ShiftLeft<MeshColours::kLevelBits>(level(hn::ShiftRight<8>(base), hn::ShiftRight<8>(tints)));
    const Ints blue = level(hn::ShiftRight<16>(base), hn::ShiftRight<16>(tints));
    return lowByte(gatherAt(surface.colours->cube(), hn::Or(hn::Or(red, green), blue)));
}

/// Calls visit(pixels, inside, depths, valueOf) for each vector of rows: `inside` of them are in the triangle, `depths`
/// are their PropPixels without a colour, and valueOf(attribute) gives that attribute in each.
template <class Visit>
HWY_INLINE void forEachVector(const TriangleJob& HWY_RESTRICT job, Visit visit) {
    const Gradient depths = job.inverseDepth;
    Reals x = real(0);
    forEachSpan(job, [&](PropPixel* column, int row, int bottom) HWY_ATTR {
        Reals y = hn::ConvertTo(kReals, hn::Add(hn::Iota(kInts, 0), all(row)));
        // Even an empty span takes a turn, which costs less than a branch that cannot be foreseen.
        do {
            const auto along = [&](const Gradient& gradient) HWY_ATTR {
                const Reals atColumn = hn::Add(real(gradient.atOrigin), hn::Mul(x, real(gradient.perColumn)));
                return hn::Add(atColumn, hn::Mul(y, real(gradient.perRow)));
            };
            const Reals inverseDepth = hn::Max(along(depths), real(kLeastInverseDepth));
            const Reals depth = hn::Div(real(1), inverseDepth);
            visit(column + row, bottom - row, hn::And(hn::BitCast(kInts, inverseDepth), all(~255)),
                  [&](Attribute attribute) HWY_ATTR { return hn::Mul(along(job.attributes[attribute]), depth); });
            y = hn::Add(y, real(kIntCount));
            row += kIntCount;
        } while (row < bottom);
        x = hn::Add(x, real(1));
    });
}

/// coloursOf(valueOf) colours a vector of rows.
template <class ColoursOf>
HWY_INLINE void drawSpans(const TriangleJob& HWY_RESTRICT job, ColoursOf coloursOf) {
    forEachVector(job, [&](PropPixel* pixels, int inside, Ints depths, auto valueOf) HWY_ATTR {
        const Ints drawn =
            hn::IfThenElseZero(hn::Lt(hn::Iota(kInts, 0), all(inside)), hn::Or(depths, coloursOf(valueOf)));
        hn::StoreU(hn::Max(drawn, hn::LoadU(kInts, pixels)), kInts, pixels);
    });
}

HWY_FLATTEN void drawFlat(const TriangleJob& HWY_RESTRICT job) {
    const Ints colour = all(job.surface->baseShades[job.darkest]);
    drawSpans(job, [&](auto /*valueOf*/) HWY_ATTR { return colour; });
}

HWY_FLATTEN void drawGouraud(const TriangleJob& HWY_RESTRICT job) {
    const auto window = hn::LoadDup128(kBytes, &job.surface->baseShades[job.darkest]);
    drawSpans(job, [&](auto valueOf) HWY_ATTR {
        const Ints shades = lowBitsOfNearest(valueOf(kShade), kShadesInAWindow - 1);
        return lowByte(hn::BitCast(kInts, hn::TableLookupBytes(window, hn::BitCast(kBytes, shades))));
    });
}

template <class ValueOf>
HWY_INLINE Ints texelAddresses(const ImageView& texture, ValueOf valueOf) {
    return hn::Add(hn::Mul(texelsAlong(valueOf(kU), texture.width), all(texture.pitch)),
                   texelsAlong(valueOf(kV), texture.height));
}

/// Spans are short and gathers slow, so pixels are queued end to end, and then coloured by plain loads. Tinting is so
/// much work that it is done in vectors, which the queue keeps full.
template <bool kTinted>
HWY_FLATTEN void drawTextured(const TriangleJob& HWY_RESTRICT job) {
    constexpr int kQueued = 256;
    struct {
        std::int32_t place[kQueued + kIntCount];
        std::int32_t texel[kQueued + kIntCount];
        std::int32_t tint[kQueued + kIntCount];
        std::int32_t shadeRow[kQueued + kIntCount];
        PropPixel depth[kQueued + kIntCount];
    } queue;
    int count = 0;
    const ImageView texture = job.surface->texture;
    const auto flush = [&, shades = job.surface->shades->row(0), origin = job.origin]() HWY_ATTR {
        for (int i = 0; kTinted && i < count; i += kIntCount) {
            const Ints addresses =
                hn::IfThenElseZero(hn::Lt(hn::Iota(kInts, 0), all(count - i)), hn::LoadU(kInts, queue.texel + i));
            const Ints texels = lowByte(gatherAt(texture.texels, addresses));
            hn::StoreU(tinted(*job.surface, texels, hn::LoadU(kInts, queue.tint + i)), kInts, queue.texel + i);
        }
#pragma GCC unroll 2
        for (int i = 0; i < count; ++i) {
            const int colour = kTinted ? queue.texel[i] : texture.texels[queue.texel[i]];
            PropPixel& pixel = origin[queue.place[i]];
            pixel = std::max(pixel, queue.depth[i] | shades[queue.shadeRow[i] + colour]);
        }
        count = 0;
    };
    const bool evenlyLit = job.darkest == job.brightest;
    forEachVector(job, [&](const PropPixel* pixels, int inside, Ints depths, auto valueOf) HWY_ATTR {
        const Ints shades = evenlyLit ? all(job.darkest) : nearestUpTo(valueOf(kShade), kShadeCount - 1);
        hn::StoreU(hn::Add(hn::Iota(kInts, 0), all(static_cast<int>(pixels - job.origin))), kInts, queue.place + count);
        hn::StoreU(texelAddresses(texture, valueOf), kInts, queue.texel + count);
        if (kTinted) {
            const auto level = [&](Attribute channel) HWY_ATTR { return nearestUpTo(valueOf(channel), 255); };
            hn::StoreU(hn::Or3(level(kRed), hn::ShiftLeft<8>(level(kGreen)), hn::ShiftLeft<16>(level(kBlue))), kInts,
                       queue.tint + count);
        }
        hn::StoreU(hn::ShiftLeft<8>(shades), kInts, queue.shadeRow + count);
        hn::StoreU(depths, kInts, queue.depth + count);
        count += std::clamp(inside, 0, kIntCount);
        if (HWY_UNLIKELY(count > kQueued)) flush();
    });
    flush();
}

void drawTriangle(const TriangleJob& job) {
    switch (job.shading) {
        case Shading::Flat: return drawFlat(job);
        case Shading::Gouraud: return drawGouraud(job);
        case Shading::Textured: return drawTextured<false>(job);
        case Shading::Tinted: return drawTextured<true>(job);
    }
}

void useTriangles(Kernels& kernels) {
    kernels.drawTriangle = drawTriangle;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useTriangles);

void useVectorTriangles(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useTriangles)(kernels);
}

}  // namespace castellan
#endif
