#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/grid.hpp"

// The one model of a cell. The rules, the renderers, the checker, the bot, the automap and the editor all read it.
namespace castellan {

/// What stands in a cell, as a ray finds it.
enum class Shape : std::uint8_t {
    Open,
    Wall,
    Panel,  ///< Across the middle of the cell.
    Block,  ///< A wall that can slide off the grid. It is named by each of the one or two tiles under it.
};

struct Tile {
    Shape shape = Shape::Open;
    bool blocksBodies : 1 = false;
    bool blocksSight : 1 = false;  ///< And shots. Only what its shape covers is hidden.
    bool blocksSound : 1 = false;
    bool blocksLight : 1 = false;
    bool isDoor : 1 = false;
    std::uint16_t clearance = 0;  ///< See measureClearances.
    int mover = 0;                ///< Its index in TileMap::panels or TileMap::blocks.
    int material = 0;
    Fixed floor = 0;
    Fixed ceiling = 1;

    friend constexpr bool operator==(const Tile&, const Tile&) = default;

    /// Nothing at all stands in it.
    constexpr bool isClear() const { return shape == Shape::Open && !blocksBodies; }
    constexpr bool isMasonry() const { return shape == Shape::Wall || shape == Shape::Block; }
    /// It will never let a body in.
    constexpr bool isFixture() const { return blocksBodies && !isDoor && shape != Shape::Block; }

    /// The same place, with another kind of cell in it.
    constexpr Tile holding(Tile kind) const {
        kind.material = material;
        kind.floor = floor;
        kind.ceiling = ceiling;
        return kind;
    }
    /// As it will be once its door has opened or its block has slid away.
    constexpr Tile opened() const { return isFixture() ? *this : holding({}); }
};

// The kinds of cell.
inline constexpr Tile kFloorTile;
inline constexpr Tile kWallTile{
    .shape = Shape::Wall, .blocksBodies = true, .blocksSight = true, .blocksSound = true, .blocksLight = true};
inline constexpr Tile kPushwallTile{
    .shape = Shape::Block, .blocksBodies = true, .blocksSight = true, .blocksSound = true, .blocksLight = true};
inline constexpr Tile kDoorTile{.shape = Shape::Panel,
                                .blocksBodies = true,
                                .blocksSight = true,
                                .blocksSound = true,
                                .blocksLight = true,
                                .isDoor = true};
inline constexpr Tile kGrateTile{.shape = Shape::Panel, .blocksBodies = true};

inline constexpr Fixed kHighestStep = Fixed::ratio(1, 4);
inline constexpr Fixed kHeadroom = Fixed::ratio(3, 4);

/// How high the gap between two neighbouring cells is.
constexpr Fixed openingBetween(const Tile& a, const Tile& b) {
    return std::min(a.ceiling, b.ceiling) - std::max(a.floor, b.floor);
}

/// Whether a body can go from a cell to its neighbour. It does not follow that it can come back.
constexpr bool canStep(const Tile& from, const Tile& to) {
    return !to.blocksBodies && to.floor - from.floor <= kHighestStep && openingBetween(from, to) >= kHeadroom;
}

/// It slides toward growing x or y as it opens.
struct SlidingPanel {
    bool runsNorthSouth = false;
    Fixed openness;

    friend constexpr bool operator==(const SlidingPanel&, const SlidingPanel&) = default;
};

/// It is off the grid along one axis at most.
struct SlidingBlock {
    int material = 0;
    Position corner;  ///< North-west.

    friend constexpr bool operator==(const SlidingBlock&, const SlidingBlock&) = default;
};

struct TileMap {
    Grid<Tile> tiles;
    std::vector<SlidingPanel> panels;
    std::vector<SlidingBlock> blocks;
    Tile outside = kWallTile;

    friend bool operator==(const TileMap&, const TileMap&) = default;

    const Tile& operator[](Cell cell) const { return tiles.contains(cell) ? tiles[cell] : outside; }
    Rect bounds() const { return rectOf(tiles.size()); }
    /// The cell must hold a panel.
    const SlidingPanel& panelAt(Cell cell) const { return panels[tiles[cell].mover]; }
};

/// When several blocks move, lift them all before placing any: one may be entering the cell that another has left.
void liftBlock(TileMap& map, int block);
void placeBlock(TileMap& map, int block, Position corner);

/// Notes in each open tile how many rings of tiles around it are open too, and will stay so while no block slides
/// further than `blockTravel`. Rays leap across those.
void measureClearances(TileMap& map, int blockTravel);

}  // namespace castellan
