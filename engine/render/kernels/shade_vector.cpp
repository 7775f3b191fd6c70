#include "engine/render/kernels/targets.hpp"
#define HWY_WANT_AVX3_DL  // For VBMI.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/kernels/shade_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/kernels/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
void useShading(Kernels& /*kernels*/) {}
#else

/// Fade::lossAt, for each pair of texels from this one on.
HWY_INLINE Shorts lossesFrom(const Fade& fade, int texel) {
    const auto losses = [&](int first) HWY_ATTR {
        const Ints down = hn::Mul(hn::Add(hn::ShiftLeft<1>(hn::Iota(kInts, 0)), all(first)), all(fade.perTexel));
        const Ints beyond = hn::Max(hn::Sub(all(fade.aboveLamps), down), hn::Add(all(fade.belowLamps), down));
        return hn::ShiftRight<Fade::kFineBits>(beyond);
    };
    return hn::Max(saturated(losses(texel), losses(texel + kShortCount)), hn::Zero(kShorts));
}

/// A vector of texels at a time, for all the columns. It takes in turn each shade that the vector may hold.
template <class Shaded>
HWY_INLINE void shadeColumns(const ShadingJob job, Shaded shaded) {
    job.forEachRepeat([&](int repeatTop, int first, int end) HWY_ATTR {
        for (int texel = first; texel < end; texel += kByteCount) {
            const int last = std::min(texel + kByteCount, end) - 1;
            const Shorts losses = lossesFrom(job.fade, texel);
            const int leastLoss = job.fade.leastLossFrom(texel, last);
            const int mostLoss = std::max(job.fade.lossAt(texel), job.fade.lossAt(last));
            ColourIndex* out = job.out + (texel - job.first);
            for (const LitColumn column : job.columns) {
                const ColourIndex* texels = job.texels + column.offset + (texel - repeatTop);
                const int darkest = column.shadeAfter(mostLoss);
                const int brightest = column.shadeAfter(leastLoss);
                Shorts colours = hn::BitCast(kShorts, shaded(texels, darkest));
                const Shorts light = hn::Sub(allShorts(column.light), hn::MulHigh(allShorts(column.lamplight), losses));
                Shorts brightestOfShade = allShorts((darkest << LitColumn::kFractionBits) - 1);
                for (int shade = darkest + 1; shade <= brightest; ++shade) {
                    brightestOfShade = hn::Add(brightestOfShade, allShorts(1 << LitColumn::kFractionBits));
                    colours = hn::IfThenElse(hn::Gt(light, brightestOfShade),
                                             hn::BitCast(kShorts, shaded(texels, shade)), colours);
                }
                hn::StoreU(hn::BitCast(kBytes, colours), kBytes, out);
                out += job.pitch;
            }
        }
    });
}

HWY_FLATTEN void shadeColumns(const ShadingJob& job) {
    if (job.shades == nullptr) {
        return shadeColumns(job, [perShade = job.perShade](const ColourIndex* texels, int shade)
                                     HWY_ATTR { return hn::LoadU(kBytes, texels + shade * perShade); });
    }
    shadeColumns(job, [shades = job.shades](const ColourIndex* texels, int shade) HWY_ATTR {
        return lookUpByHalves<kPaletteSize>(shades + std::ptrdiff_t{shade} * kPaletteSize, hn::LoadU(kBytes, texels));
    });
}

void useShading(Kernels& kernels) {
    kernels.shadeColumns = shadeColumns;
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(useShading);

void useVectorShading(Kernels& kernels) {
    HWY_DYNAMIC_DISPATCH(useShading)(kernels);
}

}  // namespace castellan
#endif
