#pragma once

#include <vector>

#include "engine/gfx/image_file.hpp"

namespace castellan {

/// Brings true colours into a palette. It answers as nearestColour does, but fast enough for a photograph.
class ColourMapper {
public:
    explicit ColourMapper(const Palette& palette);

    const Palette& palette() const { return palette_; }
    ColourIndex nearest(Rgb colour);
    /// Alpha under 128 is clear. A clear texel keeps its colour, which walls and floors show.
    IndexedImage indexed(const RgbaImage& image);

private:
    struct CacheEntry {
        std::uint32_t key;
        ColourIndex index;
    };

    /// Squared distances along one axis, from each entry to a slab of cubes.
    struct AxisDistances {
        std::array<int, kPaletteSize> least;
        std::array<int, kPaletteSize> greatest;
    };

    std::vector<ColourIndex> candidatesAround(Rgb colour) const;

    Palette palette_;
    /// For each small cube of colour space met so far, the few entries that can be nearest to a colour inside it.
    std::vector<std::vector<ColourIndex>> candidates_;
    /// Pixel art has few colours, so the latest answers are kept by hash.
    std::vector<CacheEntry> cache_;
    std::vector<AxisDistances> slabDistances_;
};

}  // namespace castellan
