#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/gfx/indexed_image.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// A floor with the ceiling over it. When the eye is halfway between the two, a floor pixel and its mirror image in
/// the horizon show the same place, and one look-up serves both.
struct PlanePair {
    int floorTexture = 0;
    int ceilingTexture = 0;
    bool openToSky = false;
};

struct Planes {
    static constexpr int kSideBits = 6;
    static constexpr int kSide = 1 << kSideBits;
    static constexpr int kShadeEntries = kSide * kSide;
    static constexpr int kBakedEntries = kShadeCount * kShadeEntries;
    /// At 320 KiB each. The rest go through the shade table, which takes four look-ups instead of one.
    static constexpr int kMostBaked = 48;

    std::vector<PlanePair> all;
    Grid<std::int32_t> ofCell;

    /// By pair, shade, x and y: the floor's colour in the low byte and the ceiling's in the high.
    std::vector<std::uint16_t> baked;
    int bakedCount = 0;       ///< Those that are baked come first.
    bool untextured = false;  ///< There is one pair, of one colour below and one above.

    /// Outside the grid, that of the nearest cell.
    const PlanePair& over(Cell cell) const {
        return all[ofCell[{std::clamp(cell.x, 0, ofCell.width() - 1), std::clamp(cell.y, 0, ofCell.height() - 1)}]];
    }
};

/// Works out the rest from `all` and `ofCell`, and renumbers those. It bakes the commonest planes whose textures are
/// still and can be stretched to Planes::kSide a side without changing what any point shows.
void bakePlanes(Planes& planes, const std::function<std::optional<ImageView>(int texture)>& stillImage,
                const ShadeTable& shades);

}  // namespace castellan
