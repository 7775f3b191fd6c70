#include "engine/gfx/colour_mapper.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace castellan {
namespace {

constexpr int kCubeSide = 16;
constexpr int kCubesPerAxis = 256 / kCubeSide;
constexpr int kLeastOpaqueAlpha = 128;
constexpr int kMemoryBits = 13;
constexpr std::uint32_t kScatter = 0x9e3779b1;

int squaredLength(int r, int g, int b) {
    return r * r + g * g + b * b;
}

/// No entry can win whose least distance to the cube is more than the greatest distance of another.
std::vector<ColourIndex> candidatesAround(const Palette& palette, Rgb colour) {
    const auto least = [](int entry, int inside) {
        const int low = inside / kCubeSide * kCubeSide;
        return entry - std::clamp(entry, low, low + kCubeSide - 1);
    };
    const auto greatest = [](int entry, int inside) {
        const int low = inside / kCubeSide * kCubeSide;
        return std::max(entry - low, low + kCubeSide - 1 - entry);
    };
    const auto distance = [&](int index, auto along) {
        const Rgb entry = palette.colours[index];
        return squaredLength(along(entry.r, colour.r), along(entry.g, colour.g), along(entry.b, colour.b));
    };
    int bound = INT_MAX;
    for (int index = 0; index < palette.count; ++index) bound = std::min(bound, distance(index, greatest));
    std::vector<ColourIndex> candidates;
    for (int index = 0; index < palette.count; ++index) {
        if (distance(index, least) <= bound) candidates.push_back(static_cast<ColourIndex>(index));
    }
    return candidates;
}

}  // namespace

ColourMapper::ColourMapper(const Palette& palette)
    : palette_(palette),
      candidates_(kCubesPerAxis * kCubesPerAxis * kCubesPerAxis),
      memory_(1 << kMemoryBits, {0, nearestColour(palette, {})}) {}

ColourIndex ColourMapper::nearest(Rgb colour) {
    const int cube =
        (colour.r / kCubeSide * kCubesPerAxis + colour.g / kCubeSide) * kCubesPerAxis + colour.b / kCubeSide;
    std::vector<ColourIndex>& candidates = candidates_[cube];
    if (candidates.empty()) candidates = candidatesAround(palette_, colour);
    int best = INT_MAX;
    for (const ColourIndex index : candidates) {
        const Rgb entry = palette_[index];
        const int distance = squaredLength(entry.r - colour.r, entry.g - colour.g, entry.b - colour.b);
        best = std::min(best, distance * kPaletteSize + index);
    }
    return static_cast<ColourIndex>(best % kPaletteSize);
}

IndexedImage ColourMapper::indexed(const RgbaImage& image) {
    // Rows become columns, so they are turned in bands that stay in the cache.
    constexpr int kBandRows = 8;
    IndexedImage result(image.size());
    const int width = image.width();
    Recalled* const memory = memory_.data();
    for (int top = 0; top < image.height(); top += kBandRows) {
        const int bottom = std::min(top + kBandRows, image.height());
        for (int x = 0; x < width; ++x) {
            ColourIndex* column = result.column(x);
            const Rgba* texel = &image[{x, top}];
            for (int y = top; y < bottom; ++y) {
                const Rgba& source = texel[(y - top) * width];
                const auto key = std::bit_cast<std::uint32_t>(source);
                Recalled& recalled = memory[key * kScatter >> (32 - kMemoryBits)];
                if (recalled.key != key) recalled = {key, nearest(source.colour)};
                column[y] = recalled.index;
                if (source.alpha < kLeastOpaqueAlpha) result.makeClear({x, y});
            }
        }
    }
    return result;
}

}  // namespace castellan
