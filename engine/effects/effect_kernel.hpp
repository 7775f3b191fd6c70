#pragma once

#include "engine/effects/effect_table.hpp"
#include "engine/gfx/framebuffer.hpp"

namespace castellan {

struct EffectLayer {
    const ColourIndex* texels = nullptr;  ///< kEffectTextureSide square, by columns, with three bytes to spare.
    Vec2<std::uint8_t> displacement;
};

/// All that a frame of an effect needs besides its table.
struct EffectFrame {
    EffectLayer first;
    EffectLayer second;
    const ColourIndex* mixes = nullptr;  ///< From a BlendTable; null shows the first layer alone.
    const ColourIndex* shades = nullptr;
};

/// Both fill a frame of the table's size. One colours each run once and spreads it by a byte shuffle; its twin colours
/// pixel by pixel.
void paintEffectVector(Framebuffer& frame, const EffectTable& table, EffectFrame effect);
void paintEffectScalar(Framebuffer& frame, const EffectTable& table, EffectFrame effect);

}  // namespace castellan
