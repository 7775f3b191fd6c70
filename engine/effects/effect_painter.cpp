#include "engine/effects/effect_painter.hpp"

#include <cstring>

#include "engine/gfx/colour_mapper.hpp"

namespace castellan {
namespace {

constexpr Microseconds kHold = 4 * kSecond;
constexpr Microseconds kFade = kSecond;

/// Texels a second.
struct Scroll {
    Vec2<int> first;
    Vec2<int> second;
};

Scroll scrollOf(Effect effect) {
    if (effect == Effect::Tunnel) return {{16, 96}, {-32, 96}};
    if (effect == Effect::Flower) return {{12, -40}, {-12, -28}};
    return {{-24, 10}, {14, -20}};
}

Vec2<std::uint8_t> displacementAt(Vec2<int> scroll, Microseconds time) {
    // Any scroll comes back to where it began in this time.
    const Microseconds looped = time % (kEffectTextureSide * kSecond);
    return {static_cast<std::uint8_t>(scroll.x * looped / kSecond),
            static_cast<std::uint8_t>(scroll.y * looped / kSecond)};
}

}  // namespace

BlendTable::BlendTable(const Palette& palette) : entries_((kBlendSteps - 1) * kPairs + 3) {
    ColourMapper mapper(palette);
    // The second half of a fade is the first half of the fade back.
    for (int step = 1; step <= kBlendSteps / 2; ++step) {
        for (int from = 0; from < palette.count; ++from) {
            for (int to = 0; to < palette.count; ++to) {
                const Rgb mixed = mix(palette.colours[from], palette.colours[to], step * 256 / kBlendSteps);
                entries_[(step - 1) * kPairs + from * kPaletteSize + to] =
                    entries_[(kBlendSteps - step - 1) * kPairs + to * kPaletteSize + from] = mapper.nearest(mixed);
            }
        }
    }
}

EffectPainter::EffectPainter(Effect effect, std::shared_ptr<const EffectColours> colours, int shade)
    : effect_(effect),
      colours_(std::move(colours)),
      shade_(shade),
      texture_({kEffectTextureSide, kEffectTextureSide}) {}

void EffectPainter::setTexture(ImageView texture) {
    const auto nearest = [](int texel, int texels) { return (2 * texel + 1) * texels / (2 * kEffectTextureSide); };
    for (int u = 0; u < kEffectTextureSide; ++u) {
        ColourIndex* column = texture_.column(u);
        if (u > 0 && nearest(u, texture.width) == nearest(u - 1, texture.width)) {
            std::memcpy(column, texture_.column(u - 1), kEffectTextureSide);
            continue;
        }
        const ColourIndex* source = texture.column(nearest(u, texture.width));
        for (int v = 0; v < kEffectTextureSide; ++v) column[v] = source[nearest(v, texture.height)];
    }
}

EffectFrame EffectPainter::frameAt(Microseconds time) const {
    const Scroll scroll = scrollOf(effect_);
    const ColourIndex* texels = texture_.view().texels;
    EffectFrame frame{.first = {texels, displacementAt(scroll.first, time)},
                      .second = {texels, displacementAt(scroll.second, time)},
                      .shades = colours_->shades.row(0)};
    if (time / (kHold + kFade) % 2 != 0) std::swap(frame.first, frame.second);
    const auto step = static_cast<int>((time % (kHold + kFade) - kHold) * kBlendSteps / kFade);
    if (step > 0) frame.mixes = colours_->blends.mixes(step);
    return frame;
}

void EffectPainter::paint(Framebuffer& frame, Microseconds time, bool vectorised) {
    if (table_.size != frame.size()) table_ = makeEffectTable(effect_, frame.size(), shade_);
    (vectorised ? paintEffectVector : paintEffectScalar)(frame, table_, frameAt(time));
}

}  // namespace castellan
