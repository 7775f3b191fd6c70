#pragma once

#include <algorithm>
#include <vector>

#include "engine/gfx/colour_mapper.hpp"

namespace castellan {

/// A tint multiplies a texel, channel by channel; 0x80 leaves it unchanged.
inline constexpr Rgb kNoTint{0x80, 0x80, 0x80};

/// What all the meshes in one palette share.
class MeshColours {
public:
    /// A channel times its tint becomes a level: (product * kScale + kHalfLevel) >> kShift, at most the last.
    static constexpr int kLevelBits = 5;
    static constexpr int kLevels = 1 << kLevelBits;
    static constexpr int kShift = 20;
    static constexpr int kHalfLevel = 1 << (kShift - 1);
    static constexpr int kScale = ((kLevels - 1) << kShift) / (255 * 0x80);

    explicit MeshColours(ColourMapper& mapper);

    const Palette& palette() const { return palette_; }
    /// The palette entry nearest to each level of red, green and blue. A gather may read three bytes past the last.
    const ColourIndex* cube() const { return cube_.data(); }

    /// Each channel of the tint is from 0 to 255.
    ColourIndex tinted(Rgb colour, int red, int green, int blue) const {
        return cube_[cellOf(colour, red, green, blue)];
    }

    /// A mirrored ball as seen from the front, which chrome reflects unless it is given a texture.
    ImageView reflection() const { return reflection_.view(); }

private:
    static int cellOf(Rgb colour, int red, int green, int blue) {
        const auto level = [](int product) { return std::min((product * kScale + kHalfLevel) >> kShift, kLevels - 1); };
        return (level(colour.r * red) * kLevels + level(colour.g * green)) * kLevels + level(colour.b * blue);
    }

    Palette palette_;
    std::vector<ColourIndex> cube_;
    IndexedImage reflection_;
};

}  // namespace castellan
