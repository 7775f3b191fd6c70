#include "engine/gfx/palette.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace castellan {

Palette paletteOf(std::span<const Rgb> colours) {
    Palette palette{.count = static_cast<int>(colours.size())};
    std::copy(colours.begin(), colours.end(), palette.colours.begin());
    return palette;
}

ColourIndex nearestColour(const Palette& palette, Rgb colour) {
    int best = INT_MAX;
    for (int index = 0; index < palette.count; ++index) {
        const Rgb entry = palette.colours[index];
        const int r = entry.r - colour.r;
        const int g = entry.g - colour.g;
        const int b = entry.b - colour.b;
        best = std::min(best, (r * r + g * g + b * b) * kPaletteSize + index);
    }
    return static_cast<ColourIndex>(best % kPaletteSize);
}

Rgb mix(Rgb from, Rgb to, int share) {
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>((a * (256 - share) + b * share + 128) / 256);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

Palette withGamma(Palette palette, double gamma) {
    std::array<std::uint8_t, 256> levels{};
    for (int level = 0; level < 256; ++level)
        levels[level] = static_cast<std::uint8_t>(std::lround(255 * std::pow(level / 255.0, 1 / gamma)));
    for (Rgb& colour : palette.colours) colour = {levels[colour.r], levels[colour.g], levels[colour.b]};
    return palette;
}

}  // namespace castellan
