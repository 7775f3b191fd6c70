#pragma once

#include <cstdint>
#include <vector>

#include "engine/gfx/indexed_image.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// A floor with the ceiling over it. The eye is halfway between the two, so a floor pixel and its mirror image in
/// the horizon show the same place, and one look-up can serve both.
struct Deck {
    static constexpr int kSideBits = 6;
    static constexpr int kSide = 1 << kSideBits;

    int floorTexture = 0;
    int ceilingTexture = 0;
    bool openToSky = false;
    bool plain = false;  ///< One colour below and one above.
    /// Indexed by shade, x and y: the floor's colour in the low byte and the ceiling's in the high. May be empty.
    std::vector<std::uint16_t> baked;
};

/// Whether a still image can be stretched to Deck::kSide a side without changing what any point shows.
constexpr bool canBake(ImageView image) {
    return Deck::kSide % image.width == 0 && Deck::kSide % image.height == 0;
}

std::vector<std::uint16_t> bakeDeck(ImageView floor, ImageView ceiling, const ShadeTable& shades);

}  // namespace castellan
