#include "engine/cast/tile_map.hpp"

namespace castellan {
namespace {

void fillUnder(TileMap& map, const SlidingBlock& block, const Tile& kind) {
    for (const Fixed across : {Fixed(0), Fixed::fromRaw(Fixed::kOne - 1)}) {
        Tile& tile = map.tiles[cellAt(block.corner + Position{across, across})];
        tile = tile.holding(kind);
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
    if (map.blocks.empty()) return;
    for (Tile& tile : map.tiles.values()) tile.clearance = std::max(0, tile.clearance - blockTravel);
}

}  // namespace castellan
