#include "engine/cast/maze.hpp"

namespace castellan {

void measureClearances(Maze& maze, int blockTravel) {
    const auto clearanceAt = [&](Cell cell) {
        const Tile tile = maze.tileAt(cell);
        return tile.kind == Tile::Kind::Open ? tile.index : -1;
    };
    // Two sweeps, each from the four neighbours that it has already been to.
    const Size size = maze.tiles.size();
    for (const int way : {1, -1}) {
        forEachCell(rectOf(size), [&](Cell at) {
            const Cell cell = way > 0 ? at : Cell{size.width - 1, size.height - 1} - at;
            Tile& tile = maze.tiles[cell];
            if (tile.kind != Tile::Kind::Open) return;
            int least = way > 0 ? size.width : tile.index;
            for (const Cell back : {Cell{1, 0}, Cell{1, 1}, Cell{0, 1}, Cell{-1, 1}}) {
                least = std::min(least, clearanceAt(cell - back * way) + 1);
            }
            tile.index = least;
        });
    }
    for (Tile& tile : maze.tiles.values()) {
        if (tile.kind == Tile::Kind::Open && !maze.blocks.empty()) tile.index = std::max(0, tile.index - blockTravel);
    }
}

}  // namespace castellan
