#pragma once

#include <vector>

#include "engine/gfx/palette.hpp"

namespace castellan {

inline constexpr int kBlendSteps = 8;

/// For each step of a cross-fade, the palette entry nearest to the mix of any two.
class BlendTable {
public:
    explicit BlendTable(const Palette& palette);

    /// Indexed by from * 256 + to. Step 0 would be all `from` and kBlendSteps all `to`; only those between are held.
    /// A gather may read up to three bytes past the last entry.
    const ColourIndex* mixes(int step) const { return &entries_[(step - 1) * kPairs]; }

private:
    static constexpr std::size_t kPairs = kPaletteSize * kPaletteSize;

    std::vector<ColourIndex> entries_;
};

}  // namespace castellan
