#include "engine/platform/expand.hpp"

#include <bit>
#include <cstring>

namespace castellan {

static_assert(std::endian::native == std::endian::little);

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
        int y = 0;
        // One load serves eight pixels. This beats a vector gather, which still loads each colour by itself.
        for (std::uint64_t eight = 0; y + 8 <= height; y += 8) {
            std::memcpy(&eight, column + y, sizeof eight);
#pragma GCC unroll 8
            for (int byte = 0; byte < 8; ++byte) out[y + byte] = table[(eight >> (8 * byte)) & 255];
        }
        for (; y < height; ++y) out[y] = table[column[y]];
    }
}

}  // namespace castellan
