#pragma once

#include <string>

#include "engine/cast/maze.hpp"

namespace castellan {

/// `#` is a wall, `P` a block; `|` and `-` are doors, and `:` is a grate from north to south. Looks are 1 to 4.
inline Maze mazeFrom(const std::vector<std::string>& rows) {
    Maze maze{Grid<Tile>({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())})};
    forEachCell(rectOf(maze.tiles.size()), [&](Cell cell) {
        const char key = rows[cell.y][cell.x];
        if (key == '#') maze.tiles[cell] = {Tile::Kind::Wall, 1};
        if (key == 'P') {
            maze.tiles[cell] = {Tile::Kind::Block, static_cast<int>(maze.blocks.size())};
            maze.blocks.push_back({2, {cell.x, cell.y}});
        }
        if (key == '|' || key == '-' || key == ':') {
            maze.tiles[cell] = {Tile::Kind::Panel, static_cast<int>(maze.panels.size())};
            maze.panels.push_back({key == ':' ? 4 : 3, key != '-', key == ':'});
        }
    });
    return maze;
}

}  // namespace castellan
