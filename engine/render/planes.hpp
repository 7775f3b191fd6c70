#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/grid.hpp"

namespace castellan {

/// A floor with the ceiling over it.
struct PlanePair {
    int floorTexture = 0;
    int ceilingTexture = 0;
    bool openToSky = false;
};

/// For all but the top of a pushwall, which takes its own with it.
inline constexpr int kTextureOfCell = -1;

struct Planes {
    std::vector<PlanePair> all;
    Grid<std::int32_t> ofCell;
    bool untextured = false;  ///< There is one pair, of one colour below and one above.

    /// Outside the grid, that of the nearest cell.
    const PlanePair& over(Cell cell) const {
        return all[ofCell[{std::clamp(cell.x, 0, ofCell.width() - 1), std::clamp(cell.y, 0, ofCell.height() - 1)}]];
    }
};

}  // namespace castellan
