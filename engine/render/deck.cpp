#include "engine/render/deck.hpp"

namespace castellan {

std::vector<std::uint16_t> bakeDeck(ImageView floor, ImageView ceiling, const ShadeTable& shades) {
    constexpr int kTexels = Deck::kSide * Deck::kSide;
    // One spare entry, since a gather reads 32 bits.
    std::vector<std::uint16_t> baked(kShadeCount * kTexels + 1);
    for (int texel = 0; texel < kTexels; ++texel) {
        const auto sample = [x = texel / Deck::kSide, y = texel % Deck::kSide](ImageView image) {
            return image[{x * image.width / Deck::kSide, y * image.height / Deck::kSide}];
        };
        baked[texel] = static_cast<std::uint16_t>(sample(floor) | sample(ceiling) << 8);
    }
    // Downward, so that the unshaded pairs in the place of shade 0 are overwritten last.
    for (int shade = kShadeCount - 1; shade >= 0; --shade) {
        const ColourIndex* row = shades.row(shade);
        for (int texel = 0; texel < kTexels; ++texel) {
            const int pair = baked[texel];
            baked[shade * kTexels + texel] = static_cast<std::uint16_t>(row[pair & 255] | row[pair >> 8] << 8);
        }
    }
    return baked;
}

}  // namespace castellan
