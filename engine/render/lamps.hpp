#pragma once

#include <span>

#include "engine/cast/tile_map.hpp"
#include "engine/render/light.hpp"

namespace castellan {

inline constexpr int kLampLight = 132;

struct Lamp {
    Position position;
    Fixed radius;
    Fixed lift = 0;             ///< It lights fully from its cell's floor to one cell above this.
    int strength = kLampLight;  ///< The light that it adds at its flame, up to kBrightest.
    Cell toward{};              ///< If it is not zero, only what lies that way of the middle of its cell is lit.

    int reach() const { return -floorToInt(-radius); }
    /// All that it can change.
    Rect bounds() const { return grown({cellAt(position).x, cellAt(position).y, 1, 1}, reach() + 1); }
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
/// they stand now. A lamp in a wall shines out of each face. With `moreToCome`, there are falloffs even
/// for no lamps, for the sake of those that will be switched on.
BakedLight bakeLight(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps,
                     bool moreToCome = false);

}  // namespace castellan
