#include "engine/gfx/shade_table.hpp"

#include <algorithm>

namespace castellan {
namespace {

Rgb shaded(Rgb colour, int shade) {
    const int glare = std::max(0, shade - kFullShade);
    const auto channel = [](int value, int scale) {
        return static_cast<std::uint8_t>(std::min(255, (value * scale + kFullShade / 2) / kFullShade));
    };
    return {channel(colour.r, shade + glare / 2), channel(colour.g, shade), channel(colour.b, shade - glare)};
}

}  // namespace

ShadeTable::ShadeTable(const Palette& palette) : entries_(kShadeCount * kPaletteSize + 3) {
    for (int shade = 0; shade < kShadeCount; ++shade) {
        for (int index = 0; index < kPaletteSize; ++index) {
            entries_[shade * kPaletteSize + index] =
                shade == kFullShade ? static_cast<ColourIndex>(index)
                                    : nearestColour(palette, shaded(palette.colours[index], shade));
        }
    }
}

}  // namespace castellan
