#pragma once

#include <span>

#include "engine/cast/tile_map.hpp"
#include "engine/render/light.hpp"

namespace castellan {

struct Lamp {
    Position position;
    Fixed radius;
    Fixed lift = 0;  ///< It lights fully from its cell's floor to one cell above this.
};

/// However many lamps there are, each is followed this far.
inline constexpr int kLeastReach = 4;

struct BakedLight {
    Grid<CornerLights> cells;
    Grid<Falloff> falloffs;
    int outdoors = 0;       ///< The brightest ambient light under the sky.
    int lampsCutShort = 0;  ///< The work ran out, so these light only what is within kLeastReach.
};

/// Lights each cell from its ambient light and the lamps. Walls, blocks, doors, ledges and lintels cast shadows, as
/// they stand now. A lamp in a wall shines out of each face.
BakedLight bakeLight(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps);

}  // namespace castellan
