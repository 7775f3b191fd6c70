#pragma once

#include <span>

#include "engine/cast/tile_map.hpp"
#include "engine/render/light.hpp"

namespace castellan {

struct Lamp {
    Position position;
    Fixed radius;
};

/// Lights each cell from its ambient light and the lamps. Walls, blocks and doors cast shadows, as they stand now.
/// A lamp in a wall shines out of each face. Radii are cut to 32 cells, and further if there are thousands of lamps.
Grid<CornerLights> lightCells(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps);

}  // namespace castellan
