#pragma once

#include <algorithm>
#include <array>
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

/// A texture's number for each Face.
using Faces = std::array<int, 4>;

/// The textures of a cell.
struct Material {
    Faces faces{};  ///< Of a panel, or of a wall's or a block's first cell of height.
    Faces sides{};  ///< Of every other upright face: steps, lintels, a door's jambs, and the rest of a wall.
    int floor = 0;  ///< And all else that faces up.
    int ceiling = 0;

    friend auto operator<=>(const Material&, const Material&) = default;
};

/// Above anything that a map can build.
inline constexpr Fixed kSkyHeight = 4096;

inline constexpr Fixed kEyeHeight = kHalf;
inline constexpr Fixed kHighestStep = Fixed::ratio(1, 4);
inline constexpr Fixed kHeadroom = Fixed::ratio(3, 4);

struct Tile {
    Shape shape = Shape::Open;
    bool blocksBodies : 1 = false;
    bool blocksSight : 1 = false;  ///< And shots. Only what its shape covers is hidden.
    bool blocksSound : 1 = false;
    bool blocksLight : 1 = false;
    bool isDoor : 1 = false;
    bool openToSky : 1 = false;
    bool moves : 1 = false;        ///< Its floor or its ceiling does.
    bool stopsBlocks : 1 = false;  ///< None slides into it.
    std::uint16_t clearance = 0;   ///< See measureClearances.
    int mover = 0;  ///< Its index in TileMap::panels or TileMap::blocks, or the number of its moving floor.
    int material = 0;
    // A wall is solid up to its top. Any other cell is solid below its floor and, unless it is open to the sky, from
    // its ceiling to its top. A panel reaches from its floor to its ceiling.
    Fixed floor = 0;  ///< Of a wall: where its texture begins.
    Fixed ceiling = 1;
    Fixed top = 1;

    friend constexpr bool operator==(const Tile&, const Tile&) = default;

    /// Nothing at all stands in it.
    constexpr bool isClear() const { return shape == Shape::Open && !blocksBodies; }
    constexpr bool isMasonry() const { return shape == Shape::Wall || shape == Shape::Block; }
    /// It will never let a body in.
    constexpr bool isFixture() const { return blocksBodies && !isDoor && shape != Shape::Block; }

    constexpr Fixed ceilingOrSky() const { return openToSky ? kSkyHeight : ceiling; }
    constexpr bool hasHeadroom() const { return ceilingOrSky() - floor >= kHeadroom; }

    /// With its floor at another height.
    constexpr Tile raisedTo(Fixed height) const {
        Tile raised = *this;
        raised.floor = height;
        return raised;
    }
    /// The same place, with another kind of cell in it.
    constexpr Tile holding(Tile kind) const {
        kind.openToSky = openToSky;
        kind.moves = moves;
        kind.stopsBlocks = stopsBlocks;
        kind.material = material;
        kind.floor = floor;
        kind.ceiling = ceiling;
        kind.top = top;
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

/// How high the gap between two neighbouring cells is.
constexpr Fixed openingBetween(const Tile& a, const Tile& b) {
    return std::min(a.ceilingOrSky(), b.ceilingOrSky()) - std::max(a.floor, b.floor);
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
    Fixed top = 1;    ///< It stands on the floor, and keeps its height wherever it goes.

    friend constexpr bool operator==(const SlidingBlock&, const SlidingBlock&) = default;
};

struct TileMap {
    static constexpr int kSkylineBits = 2;

    Grid<Tile> tiles;
    std::vector<SlidingPanel> panels;
    std::vector<SlidingBlock> blocks;
    Tile outside = Tile{.top = kSkyHeight}.holding(kWallTile);  ///< Nothing leaves the grid, at any height.
    Fixed highest = 64;                                         ///< No masonry rises above it. See measureClearances.
    /// For each square of cells, the highest masonry in it or beyond it, in each quarter of the compass.
    Grid<std::array<Fixed, 4>> skylines;
    bool isLevel = true;  ///< Every floor is at 0, and every ceiling and top at 1, for good.

    friend bool operator==(const TileMap&, const TileMap&) = default;

    const Tile& operator[](Cell cell) const { return tiles.contains(cell) ? tiles[cell] : outside; }
    Rect bounds() const { return rectOf(tiles.size()); }
    /// The eye of whoever stands there.
    Point3 eyeAt(Position position) const { return {position, (*this)[cellAt(position)].floor + kEyeHeight}; }
    /// The cell must hold a panel.
    const SlidingPanel& panelAt(Cell cell) const { return panels[tiles[cell].mover]; }

    /// Nothing that a ray can still meet, from this cell on, rises above it.
    Fixed highestAhead(Cell cell, Cell heading) const {
        const Cell square{cell.x >> kSkylineBits, cell.y >> kSkylineBits};
        return skylines.contains(square) ? skylines[square][(heading.x < 0) + 2 * (heading.y < 0)] : highest;
    }
};

/// The highest ceiling of a cell and its eight neighbours, below which its masonry never ends. Around the grid stands
/// one ring of wall, this high.
Fixed highestCeilingAround(const TileMap& map, Cell cell);

/// When several blocks move, lift them all before placing any: one may be entering the cell that another has left.
void liftBlock(TileMap& map, int block);
void placeBlock(TileMap& map, int block, Position corner);

/// Notes in each open tile how many rings of tiles around it are open too, at the same heights, and will stay so while
/// no block slides further than `blockTravel`. Rays leap across those. It also measures TileMap::highest and the
/// skylines.
void measureClearances(TileMap& map, int blockTravel);

}  // namespace castellan
