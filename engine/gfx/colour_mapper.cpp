#include "engine/gfx/colour_mapper.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace castellan {
namespace {

constexpr int kCubeSide = 16;
constexpr int kCubesPerAxis = 256 / kCubeSide;
constexpr int kLeastOpaqueAlpha = 128;
constexpr int kCacheBits = 13;
constexpr std::uint32_t kHashMultiplier = 0x9e3779b1;

int squared(int value) {
    return value * value;
}

}  // namespace

ColourMapper::ColourMapper(const Palette& palette)
    : palette_(palette),
      candidates_(kCubesPerAxis * kCubesPerAxis * kCubesPerAxis),
      cache_(1 << kCacheBits, {0, nearestColour(palette, {})}),
      slabDistances_(3 * kCubesPerAxis) {
    for (int slab = 0; slab < 3 * kCubesPerAxis; ++slab) {
        const int low = slab % kCubesPerAxis * kCubeSide;
        const int high = low + kCubeSide - 1;
        for (int index = 0; index < kPaletteSize; ++index) {
            // Unused entries repeat the last.
            const Rgb entry = palette.colours[std::min(index, palette.count - 1)];
            const int along = std::array{entry.r, entry.g, entry.b}[slab / kCubesPerAxis];
            slabDistances_[slab].least[index] = squared(along - std::clamp(along, low, high));
            slabDistances_[slab].greatest[index] = squared(std::max(along - low, high - along));
        }
    }
}

/// No entry can win whose least distance to the cube is more than the greatest distance of another.
std::vector<ColourIndex> ColourMapper::candidatesAround(Rgb colour) const {
    const AxisDistances& red = slabDistances_[colour.r / kCubeSide];
    const AxisDistances& green = slabDistances_[kCubesPerAxis + colour.g / kCubeSide];
    const AxisDistances& blue = slabDistances_[2 * kCubesPerAxis + colour.b / kCubeSide];
    int bound = INT_MAX;
    for (int index = 0; index < kPaletteSize; ++index)
        bound = std::min(bound, red.greatest[index] + green.greatest[index] + blue.greatest[index]);
    std::array<ColourIndex, kPaletteSize> found;
    int count = 0;
    for (int index = 0; index < palette_.count; ++index) {
        found[count] = static_cast<ColourIndex>(index);
        count += static_cast<int>(red.least[index] + green.least[index] + blue.least[index] <= bound);
    }
    return {found.begin(), found.begin() + count};
}

ColourIndex ColourMapper::nearest(Rgb colour) {
    const int cube =
        (colour.r / kCubeSide * kCubesPerAxis + colour.g / kCubeSide) * kCubesPerAxis + colour.b / kCubeSide;
    std::vector<ColourIndex>& candidates = candidates_[cube];
    if (candidates.empty()) candidates = candidatesAround(colour);
    int best = INT_MAX;
    for (const ColourIndex index : candidates) {
        const Rgb entry = palette_[index];
        const int distance = squared(entry.r - colour.r) + squared(entry.g - colour.g) + squared(entry.b - colour.b);
        best = std::min(best, distance * kPaletteSize + index);
    }
    return static_cast<ColourIndex>(best % kPaletteSize);
}

IndexedImage ColourMapper::indexed(const RgbaImage& image) {
    // Rows become columns, so they are turned in bands that stay in the cache.
    constexpr int kBandRows = 8;
    IndexedImage result(image.size());
    const auto isClear = [](Rgba texel) { return texel.alpha < kLeastOpaqueAlpha; };
    ColourIndex* const indices = result.column(0);
    std::uint8_t* const opacity = std::ranges::any_of(image.values(), isClear) ? result.opacityPlane() : nullptr;
    CacheEntry* const cache = cache_.data();
    const Rgba* const texels = image.values().data();
    const auto [width, height] = image.size();
    for (int top = 0; top < height; top += kBandRows) {
        const int bottom = std::min(top + kBandRows, height);
        for (int x = 0; x < width; ++x) {
            for (int y = top; y < bottom; ++y) {
                const auto key = std::bit_cast<std::uint32_t>(texels[y * width + x]);
                CacheEntry& cached = cache[key * kHashMultiplier >> (32 - kCacheBits)];
                if (cached.key != key) [[unlikely]]
                    cached = {key, nearest(texels[y * width + x].colour)};
                indices[x * height + y] = cached.index;
                if (opacity != nullptr) opacity[x * height + y] = isClear(texels[y * width + x]) ? kClear : kOpaque;
            }
        }
    }
    return result;
}

}  // namespace castellan
