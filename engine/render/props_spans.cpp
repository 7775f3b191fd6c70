#include "engine/render/props_spans.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/render/props_spans.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace castellan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR

void paintPlain(const RasterTarget& target, const PlainSpans& job) {
    paintPlainScalar(target, job);
}

#else

using Reals = hn::CappedTag<float, kRowsPerBlock>;
using Words = hn::RebindToSigned<Reals>;

HWY_INLINE hn::Vec<Reals> valuesAt(PlainSpans::Slope slope, int x, hn::Vec<Reals> y) {
    const float atTop = slope.atOrigin + static_cast<float>(x) * slope.perColumn;
    return hn::Add(hn::Set(Reals(), atTop), hn::Mul(y, hn::Set(Reals(), slope.perRow)));
}

/// One colour has few enough shades for three byte shuffles.
HWY_INLINE hn::Vec<Words> coloursAt(const ColourIndex* colours, hn::Vec<Reals> shades) {
    const Words words;
    const hn::Repartition<std::uint8_t, Words> bytes;
    const auto shade =
        hn::ConvertTo(words, hn::Min(hn::Max(shades, hn::Zero(Reals())), hn::Set(Reals(), kShadeCount - 1)));
    const auto picks = hn::BitCast(bytes, hn::And(shade, hn::Set(words, 15)));
    auto colour = hn::Zero(words);
#pragma GCC unroll 3
    for (int first = 0; first < kShadeCount; first += 16) {
        const auto picked = hn::TableLookupBytes(hn::LoadDup128(bytes, colours + first), picks);
        colour = hn::IfThenElse(hn::Lt(shade, hn::Set(words, first)), colour, hn::BitCast(words, picked));
    }
    return hn::And(colour, hn::Set(words, 255));
}

/// Blocks of rows are aligned, so none reaches into another column.
void paintPlain(const RasterTarget& target, const PlainSpans& job) {
    const Reals reals;
    const Words words;
    const hn::Rebind<std::uint8_t, Words> narrow;
    const auto rows = static_cast<int>(hn::Lanes(reals));
    const PlainSpans::Slope nearnessSlope = job.nearness;
    const PlainSpans::Slope shadeSlope = job.shade;
    const bool even = job.evenShade.has_value();
    const auto evenColour = hn::Set(words, job.colours[job.evenShade.value_or(0)]);
    const auto firstRows = hn::Iota(reals, -job.origin.y);
    for (int x = 0; x < job.count; ++x) {
        ColourIndex* pixels = target.frame.column(target.area.x + job.origin.x + x) + target.area.y;
        float* depths = target.nearness + (job.origin.x + x) * paddedRows(target.area.height);
        const PlainSpans::Span span = job.spans[x];
        const auto top = hn::Set(reals, span.top - job.origin.y);
        const auto bottom = hn::Set(reals, span.bottom - job.origin.y);
        for (int block = span.top & -rows; block < span.bottom; block += rows) {
            const auto y = hn::Add(firstRows, hn::Set(reals, block));
            const auto nearness = valuesAt(nearnessSlope, x, y);
            const auto held = hn::LoadU(reals, depths + block);
            const auto shown = hn::And(hn::And(hn::Ge(y, top), hn::Lt(y, bottom)), hn::Gt(nearness, held));
            if (hn::AllFalse(reals, shown)) continue;
            hn::StoreU(hn::IfThenElse(shown, nearness, held), reals, depths + block);
            auto colour = evenColour;
            if (!even) {
                const auto shades = valuesAt(shadeSlope, x, y);
                colour = coloursAt(job.colours, target.perspectiveCorrect ? hn::Div(shades, nearness) : shades);
            }
            if (!hn::AllTrue(reals, shown)) {
                const auto behind = hn::PromoteTo(words, hn::LoadU(narrow, pixels + block));
                colour = hn::IfThenElse(hn::RebindMask(words, shown), colour, behind);
            }
            hn::StoreU(hn::DemoteTo(narrow, colour), narrow, pixels + block);
        }
    }
}

#endif

}  // namespace castellan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace castellan {

HWY_EXPORT(paintPlain);

void paintPlainVector(const RasterTarget& target, const PlainSpans& job) {
    HWY_DYNAMIC_DISPATCH(paintPlain)(target, job);
}

void paintPlainScalar(const RasterTarget& target, const PlainSpans& job) {
    for (int x = 0; x < job.count; ++x) {
        ColourIndex* pixels = target.frame.column(target.area.x + job.origin.x + x) + target.area.y;
        float* depths = target.nearness + (job.origin.x + x) * paddedRows(target.area.height);
        for (int y = job.spans[x].top; y < job.spans[x].bottom; ++y) {
            const auto valueOf = [&](PlainSpans::Slope slope) {
                return slope.atOrigin + static_cast<float>(x) * slope.perColumn +
                       static_cast<float>(y - job.origin.y) * slope.perRow;
            };
            const float nearness = valueOf(job.nearness);
            if (nearness <= depths[y]) continue;
            depths[y] = nearness;
            const float shade = target.perspectiveCorrect ? valueOf(job.shade) / nearness : valueOf(job.shade);
            pixels[y] =
                job.colours[job.evenShade.value_or(static_cast<int>(std::clamp<float>(shade, 0, kShadeCount - 1)))];
        }
    }
}

}  // namespace castellan
#endif
