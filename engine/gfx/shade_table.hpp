#pragma once

#include <vector>

#include "engine/gfx/palette.hpp"

namespace castellan {

/// Shade 0 is black and kFullShade leaves a colour as it is. Those above it are the warm glare close to a lamp.
inline constexpr int kFullShade = 32;
inline constexpr int kShadeCount = 40;

/// For each shade, what each palette entry becomes.
class ShadeTable {
public:
    explicit ShadeTable(const Palette& palette);

    /// 256 entries. Rows follow one another, and a gather may read up to three bytes past the last.
    const ColourIndex* row(int shade) const { return &entries_[static_cast<std::size_t>(shade) * kPaletteSize]; }

private:
    std::vector<ColourIndex> entries_;
};

}  // namespace castellan
