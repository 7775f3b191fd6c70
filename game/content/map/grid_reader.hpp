#pragma once

#include "game/content/map/legend.hpp"
#include "game/content/map_source.hpp"

namespace castellan {

/// What is written in each cell of a grid.
struct CellKeys {
    std::vector<std::string> keys{""};  ///< The first stands where a row is short, or holds something that is no cell.
    Grid<int> cells;                    ///< Indices into the keys.
};

/// Of the cells that lie within `size`.
CellKeys readCellKeys(Json grid, Size size);

/// Of a row that is a string or an array.
int cellCountOf(Json row);
std::vector<ByteRange> cellBytesOf(Json row);

/// The commonest width, so that the odd row out is the one blamed. Nothing, with a problem, if there is no grid.
std::optional<int> gridWidthOf(Validator& validator, Json grid);

/// Fills the level's cells and cell types, and the things and start that its cells hold, from `source.grid`.
/// False, with a problem, if that is no grid or is too large.
bool readGrid(Reader& reader, Legend& legend, Level& level, MapSource& source);

void reportTooManyThings(Reader& reader, const Place& at);

}  // namespace castellan
