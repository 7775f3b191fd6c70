#pragma once

#include <string>
#include <vector>

#include "engine/core/grid.hpp"

namespace castellan {

/// A cell as the furnishing of rooms sees it.
struct RoomCell {
    bool floor = false;     ///< Under a pushwall too.
    std::string_view wall;  ///< Its texture. Empty for an open cell or a door.
};

/// The original has no floor or ceiling textures, so each room gets those that suit its commonest wall.
/// Returns the map's "floor", "ceiling" and "areas", as members for a MapDraft.
std::string furnishRooms(const Grid<RoomCell>& cells);

}  // namespace castellan
