#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/grid.hpp"

namespace castellan {

struct Tile {
    enum class Kind : std::uint8_t { Open, Wall, Panel, Block };

    Kind kind = Kind::Open;
    /// A wall's look; which of the maze's panels or blocks is here; or an open tile's clearance.
    int index = 0;
};

/// Stands across the middle of its cell, and slides toward growing x or y as it opens.
struct SlidingPanel {
    int look = 0;
    bool runsNorthSouth = false;
    bool seeThrough = false;
    Fixed openness;
};

/// A wall that is off the grid. Each tile that it overlaps names it.
struct SlidingBlock {
    int look = 0;
    Position corner;  ///< North-west.
};

/// All that can stop a ray. Outside the tiles is wall, with look 0.
struct Maze {
    Grid<Tile> tiles;
    std::vector<SlidingPanel> panels;
    std::vector<SlidingBlock> blocks;

    Tile tileAt(Cell cell) const { return tiles.contains(cell) ? tiles[cell] : Tile{Tile::Kind::Wall, 0}; }
};

/// Notes in each open tile how many rings of tiles around it are open too, and will stay so while no block slides
/// further than `blockTravel`. Rays leap across those.
void measureClearances(Maze& maze, int blockTravel);

}  // namespace castellan
