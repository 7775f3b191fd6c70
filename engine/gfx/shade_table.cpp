#include "engine/gfx/shade_table.hpp"

#include <algorithm>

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

int brightnessOf(Rgb colour) {
    return colour.r + colour.g + colour.b;
}

struct Candidate {
    int brightness;
    Rgb colour;
    ColourIndex index;
};

std::vector<Candidate> darkestFirst(const Palette& palette) {
    std::vector<Candidate> candidates;
    candidates.reserve(palette.count);
    for (int index = 0; index < palette.count; ++index) {
        candidates.push_back(
            {brightnessOf(palette.colours[index]), palette.colours[index], static_cast<ColourIndex>(index)});
    }
    std::ranges::sort(candidates, {}, &Candidate::brightness);
    return candidates;
}

/// A change of hue shows as a blotch and a change of brightness hardly at all, so hue counts for more.
/// The search goes outward from the colour's brightness, until that alone is too far.
ColourIndex nearestInHue(const std::vector<Candidate>& candidates, Rgb colour) {
    const int brightness = brightnessOf(colour);
    std::int64_t best = INT64_MAX;
    const auto mayYetWin = [&](const Candidate& candidate) {
        const int r = candidate.colour.r - colour.r;
        const int g = candidate.colour.g - colour.g;
        const int b = candidate.colour.b - colour.b;
        const int inBrightness = 2 * (r + g + b) * (r + g + b);
        const int inHue = 48 * (r - g) * (r - g) + 3 * (r + g - 2 * b) * (r + g - 2 * b);
        best = std::min(best, std::int64_t{inBrightness + inHue} * kPaletteSize + candidate.index);
        return inBrightness <= best / kPaletteSize;
    };
    const auto middle = std::ranges::lower_bound(candidates, brightness, {}, &Candidate::brightness);
    for (auto brighter = middle; brighter != candidates.end() && mayYetWin(*brighter);) ++brighter;
    for (auto darker = middle; darker != candidates.begin() && mayYetWin(darker[-1]);) --darker;
    return static_cast<ColourIndex>(best % kPaletteSize);
}

}  // namespace

ShadeTable::ShadeTable(const Palette& palette) : entries_(kShadeCount * kPaletteSize + 3) {
    const std::vector<Candidate> candidates = darkestFirst(palette);
    for (int shade = 0; shade < kShadeCount; ++shade) {
        for (int index = 0; index < kPaletteSize; ++index) {
            entries_[shade * kPaletteSize + index] =
                shade == kFullShade ? static_cast<ColourIndex>(index)
                                    : nearestInHue(candidates, shaded(palette.colours[index], shade));
        }
    }
}

}  // namespace castellan
