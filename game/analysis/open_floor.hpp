#pragma once

#include <vector>

#include "game/content/level.hpp"

namespace castellan {

/// The floor that joins the start, nearest first: through every door and pushwall, but not past solid scenery.
std::vector<Cell> openFloorOf(const Level& level);

}  // namespace castellan
