#include "engine/cast/tile_map.hpp"

namespace castellan {
namespace {

void fillUnder(TileMap& map, const SlidingBlock& block, const Tile& kind) {
    for (const Fixed across : {Fixed(0), Fixed::fromRaw(Fixed::kOne - 1)}) {
        Tile& tile = map.tiles[cellAt(block.corner + Position{across, across})];
        tile = tile.holding(kind);
    }
}

/// A cell counts in all squares within `reach`, since a block slides, and the ring round the grid is as high as its
/// neighbours.
void measureSkylines(TileMap& map, int reach) {
    const auto squareOf = [](Cell cell) {
        return Cell{cell.x >> TileMap::kSkylineBits, cell.y >> TileMap::kSkylineBits};
    };
    const Cell last = squareOf({map.tiles.width() - 1, map.tiles.height() - 1});
    const Fixed least = map.outside.ceiling;
    map.skylines = Grid<std::array<Fixed, 4>>({last.x + 1, last.y + 1}, {least, least, least, least});
    const Rect squares = rectOf(map.skylines.size());
    forEachCell(squares, [&](Cell square) {
        constexpr int kSide = 1 << TileMap::kSkylineBits;
        Fixed top = least;
        forEachCell(intersection(grown({square.x * kSide, square.y * kSide, kSide, kSide}, reach), map.bounds()),
                    [&](Cell cell) { top = std::max(top, map.tiles[cell].top); });
        map.skylines[square].fill(top);
    });
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Cell way{(quarter & 1) != 0 ? -1 : 1, (quarter & 2) != 0 ? -1 : 1};
        forEachCell(squares, [&](Cell at) {
            const Cell square{way.x < 0 ? at.x : last.x - at.x, way.y < 0 ? at.y : last.y - at.y};
            Fixed& top = map.skylines[square][quarter];
            for (const Cell next : {square + Cell{way.x, 0}, square + Cell{0, way.y}}) {
                if (squares.contains(next)) top = std::max(top, map.skylines[next][quarter]);
            }
        });
    }
}

}  // namespace

Fixed highestCeilingAround(const TileMap& map, Cell cell) {
    Fixed highest = map[cell].ceiling;
    forEachCell(intersection(grown({cell.x, cell.y, 1, 1}, 1), map.bounds()),
                [&](Cell other) { highest = std::max(highest, map.tiles[other].ceiling); });
    return highest;
}

void liftBlock(TileMap& map, int block) {
    fillUnder(map, map.blocks[block], kFloorTile);
}

void placeBlock(TileMap& map, int block, Position corner) {
    Tile kind = kPushwallTile;
    kind.mover = block;
    map.blocks[block].corner = corner;
    fillUnder(map, map.blocks[block], kind);
}

void measureClearances(TileMap& map, int blockTravel) {
    const auto clearanceBeside = [](const Tile& tile, const Tile& other) {
        const bool isAlike = other.floor == tile.floor && other.ceiling == tile.ceiling && other.top == tile.top &&
                             other.openToSky == tile.openToSky && !other.moves && !tile.moves;
        return other.shape == Shape::Open && isAlike ? other.clearance : -1;
    };
    // Two sweeps, each from the four neighbours that it has already been to.
    const Size size = map.tiles.size();
    for (const int way : {1, -1}) {
        forEachCell(map.bounds(), [&](Cell at) {
            const Cell cell = way > 0 ? at : Cell{size.width - 1, size.height - 1} - at;
            Tile& tile = map.tiles[cell];
            if (tile.shape != Shape::Open) return;
            int least = way > 0 ? size.width : tile.clearance;
            for (const Cell back : {Cell{1, 0}, Cell{1, 1}, Cell{0, 1}, Cell{-1, 1}}) {
                least = std::min(least, clearanceBeside(tile, map[cell - back * way]) + 1);
            }
            tile.clearance = least;
        });
    }
    map.highest = map.outside.ceiling;
    for (const Tile& tile : map.tiles.values()) map.highest = std::max(map.highest, tile.top);
    measureSkylines(map, 1 + blockTravel);
    if (map.blocks.empty()) return;
    for (Tile& tile : map.tiles.values()) tile.clearance = std::max(0, tile.clearance - blockTravel);
}

}  // namespace castellan
