#include "tools/artgen/figures/sculpt/render.hpp"

#include "tools/artgen/figures/sculpt/lighting.hpp"
#include "tools/artgen/toolkit/output.hpp"

namespace castellan::artgen::figures {
namespace {

constexpr int kSamples = 3;
/// Rows drawn below the origin, where the nearer part of a standing model falls.
constexpr int kApron = 20;

/// The ramp that most samples show wins the texel, so that edges never blend into a third hue.
ShadedSample downsampled(const Grid<ShadedSample>& samples, Pixel texel) {
    struct Tally {
        ShadedSample sum;
        int count = 0;
    };
    std::array<Tally, kRampCount> tallies{};
    int covered = 0;
    float allTones = 0;
    forEachCell({texel.x * kSamples, texel.y * kSamples, kSamples, kSamples}, [&](Pixel at) {
        const ShadedSample& sample = samples[at];
        if (sample.material == nullptr) return;
        Tally& tally = tallies[static_cast<std::size_t>(sample.material->ramp)];
        tally.sum = {sample.material, tally.sum.tone + sample.tone, tally.sum.lamplight + sample.lamplight};
        ++tally.count;
        ++covered;
        allTones += sample.tone;
    });
    if (covered < kSamples * kSamples / 2) return {};
    const Tally& most = *std::ranges::max_element(tallies, {}, &Tally::count);
    return {most.sum.material, 0.7F * most.sum.tone / most.count + 0.3F * allTones / covered,
            most.sum.lamplight * (1.0F / most.count)};
}

Rgb paletteColour(const ShadedSample& shaded) {
    const float glare = std::max({shaded.lamplight.r, shaded.lamplight.g, shaded.lamplight.b});
    if (glare < 0.2F) return rampEntry(shaded.material->ramp, shaded.tone + glare * 0.5F);
    const Colour own = rampColour(shaded.material->ramp, shaded.tone);
    return toPalette(own + shaded.lamplight * (own * 0.6F + Colour{0.4F, 0.4F, 0.4F}));
}

/// A clear texel beside a solid one takes a dark tone of its ramp.
Rgba outlineAt(const Grid<ShadedSample>& texels, Pixel at) {
    for (const Pixel step : {Pixel{0, -1}, Pixel{-1, 0}, Pixel{1, 0}, Pixel{0, 1}}) {
        if (!texels.contains(at + step)) continue;
        const ShadedSample& beside = texels[at + step];
        if (beside.material == nullptr || !isSolid(*beside.material)) continue;
        return {rampEntry(beside.material->ramp, beside.tone * 0.18F), kOpaque};
    }
    return {};
}

}  // namespace

RgbaImage render(const Camera& camera, Seed seed, const std::function<void(const Node&)>& build) {
    Model model;
    build(Node{&model});
    const Size size{camera.size.width, camera.size.height + (camera.standsOnFloor ? kApron : 0)};
    const Viewport viewport{camera.eye,
                            {-size.width / 2.0, static_cast<double>(camera.size.height), 0},
                            {size.width * kSamples, size.height * kSamples},
                            kSamples};
    const Grid<ShadedSample> samples = illuminate(model, viewport, camera.standsOnFloor, seed);

    Grid<ShadedSample> texels(size);
    forEachCell(rectOf(size), [&](Pixel at) {
        texels[at] = downsampled(samples, at);
        texels[at].tone *= camera.exposure;
    });
    RgbaImage drawn(size);
    int lowestRow = 0;
    forEachCell(rectOf(size), [&](Pixel at) {
        drawn[at] = texels[at].material != nullptr ? Rgba{paletteColour(texels[at]), kOpaque} : outlineAt(texels, at);
        if (texels[at].material != nullptr && isSolid(*texels[at].material)) lowestRow = at.y + 1;
    });

    RgbaImage picture(camera.size);
    paste(picture, drawn, {0, camera.standsOnFloor ? camera.size.height - 1 - lowestRow : 0});
    return picture;
}

}  // namespace castellan::artgen::figures
