#pragma once

#include <string>

#include "engine/cast/tile_map.hpp"

namespace castellan {

/// `#` is a wall, `P` a block; `|` and `-` are doors, and `:` is a grate from north to south. Materials are 1 to 4.
inline TileMap tileMapFrom(const std::vector<std::string>& rows) {
    TileMap map{Grid<Tile>({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())})};
    forEachCell(rectOf(map.tiles.size()), [&](Cell cell) {
        const char key = rows[cell.y][cell.x];
        Tile& tile = map.tiles[cell];
        if (key == '#') tile = Tile{.material = 1}.holding(kWallTile);
        if (key == 'P') {
            map.blocks.push_back({2});
            placeBlock(map, static_cast<int>(map.blocks.size()) - 1, {cell.x, cell.y});
        }
        if (key == '|' || key == '-' || key == ':') {
            tile = Tile{.material = key == ':' ? 4 : 3}.holding(key == ':' ? kGrateTile : kDoorTile);
            tile.mover = static_cast<int>(map.panels.size());
            map.panels.push_back({key != '-'});
        }
    });
    return map;
}

}  // namespace castellan
