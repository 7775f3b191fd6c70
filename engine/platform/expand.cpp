#include "engine/platform/expand.hpp"

namespace castellan {

std::array<Rgba, kPaletteSize> opaqueColours(const Palette& palette) {
    std::array<Rgba, kPaletteSize> colours;
    for (int index = 0; index < kPaletteSize; ++index) colours[index] = {palette.colours[index], kOpaque};
    return colours;
}

void expandColumns(const Framebuffer& frame, const Palette& palette, std::span<Rgba> colours) {
    const std::array<Rgba, kPaletteSize> table = opaqueColours(palette);
    const int height = frame.height();
    Rgba* out = colours.data();
    for (int x = 0; x < frame.width(); ++x, out += height) {
        const ColourIndex* column = frame.column(x);
        for (int y = 0; y < height; ++y) out[y] = table[column[y]];
    }
}

}  // namespace castellan
