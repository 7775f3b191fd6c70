#pragma once

#include <algorithm>
#include <span>

#include "engine/gfx/indexed_image.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// How much of the lamps' light is lost down a wall, from 0 to kWholeLoss. Texels are taken in pairs.
struct Fade {
    static constexpr int kWholeLoss = INT16_MAX;
    static constexpr int kFineBits = 8;

    // As losses, with kFineBits more: how far the first texel is above the heights that have all the light, how far it
    // is below them, and how high a texel is.
    int aboveLamps = 0;
    int belowLamps = 0;
    int perTexel = 0;

    int lossAt(int texel) const { return leastLossFrom(texel, texel); }
    int leastLossFrom(int first, int last) const {
        const int beyond = std::max(aboveLamps - last * perTexel, belowLamps + first * perTexel);
        return std::clamp(beyond >> kFineBits, 0, kWholeLoss);
    }
};

/// A column of a texture, and the light on it in fractions of a shade.
struct LitColumn {
    static constexpr int kFractionBits = 8;

    int offset;
    std::int16_t light;
    std::int16_t lamplight;  ///< Twice the part of that which fades.

    int shadeAfter(int loss) const {
        return std::min((light - (lamplight * loss >> 16)) >> kFractionBits, kShadeCount - 1);
    }
};

/// Columns of a texture, to be shaded and laid out as often as they repeat, so that each is one run of texels.
struct ShadingJob {
    const ColourIndex* texels = nullptr;
    int height = 0;
    std::ptrdiff_t perShade = 0;          ///< From a baked picture at one shade to the next.
    const ColourIndex* shades = nullptr;  ///< The shade table, if the picture is not baked.
    Fade fade;
    std::span<const LitColumn> columns;
    int first = 0;  ///< An even texel of the first repeat.
    int end = 0;
    ColourIndex* out = nullptr;
    std::ptrdiff_t pitch = 0;  ///< A kernel may write up to 63 bytes past the end of each column.

    /// Calls visit(repeatTop, first, end) for the part of each repeat, from the top down.
    template <class Visit>
    [[gnu::always_inline]] void forEachRepeat(Visit visit) const {
        for (int top = 0; top < end; top += height) visit(top, std::max(first, top), std::min(end, top + height));
    }
};

}  // namespace castellan
