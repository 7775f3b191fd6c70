#include "engine/gfx/shade_table.hpp"

#include <algorithm>
#include <climits>

namespace castellan {
namespace {

Rgb shaded(Rgb colour, int shade) {
    const int glare = std::max(0, shade - kFullShade);
    const auto channel = [](int value, int scale) {
        return static_cast<std::uint8_t>(std::min(255, (value * scale + kFullShade / 2) / kFullShade));
    };
    // Shadows lean toward blue, as the dark end of each ramp does.
    const int cooling = std::max(0, kFullShade - shade) * shade * std::min<int>(colour.b, 64) / 4096;
    const auto blue = static_cast<std::uint8_t>(std::min(255, channel(colour.b, shade - glare / 2) + cooling));
    return {channel(colour.r, shade), channel(colour.g, shade), blue};
}

/// A change of hue shows as a blotch and a change of brightness hardly at all, so hue counts for more.
ColourIndex nearestInHue(const Palette& palette, Rgb colour) {
    int best = 0;
    int least = INT_MAX;
    for (int index = 0; index < palette.count; ++index) {
        const int r = palette.colours[index].r - colour.r;
        const int g = palette.colours[index].g - colour.g;
        const int b = palette.colours[index].b - colour.b;
        const int distance =
            2 * (r + g + b) * (r + g + b) + 48 * (r - g) * (r - g) + 3 * (r + g - 2 * b) * (r + g - 2 * b);
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return static_cast<ColourIndex>(best);
}

}  // namespace

ShadeTable::ShadeTable(const Palette& palette) : entries_(kShadeCount * kPaletteSize + 3) {
    for (int shade = 0; shade < kShadeCount; ++shade) {
        for (int index = 0; index < kPaletteSize; ++index) {
            entries_[shade * kPaletteSize + index] = shade == kFullShade
                                                         ? static_cast<ColourIndex>(index)
                                                         : nearestInHue(palette, shaded(palette.colours[index], shade));
        }
    }
}

}  // namespace castellan
