#pragma once

#include <optional>
#include <vector>

#include "engine/core/grid.hpp"
#include "engine/core/json.hpp"

namespace castellan {

/// Where a thing came from: an item of "things", or a cell of the grid.
struct ThingSource {
    Json item;  ///< Absent if a cell's legend entry put it there.
    Cell cell;
};

/// Where the parts of a level were written, for pointing at them and for editing the text in place.
struct MapSource {
    SharedJson document;    ///< Null only if the file could not be read. Its root is absent if it did not parse.
    Json grid;              ///< The array of rows: the root itself, in a bare array.
    Grid<ByteRange> cells;  ///< A character of a string row, or an item of an array row. Empty where a row is short.
    std::vector<std::string> cellKeys;  ///< The legend key of each of Level::cellTypes, such as "#" or "12".
    std::vector<ThingSource> things;    ///< One for each of Level::things.
    std::optional<Cell> startCell;      ///< Of the `@`, even where "player" overrides it.

    Place placeOf(Cell cell) const { return document->placeOf(cells[cell].begin); }
    Place placeOfThing(int index) const {
        return things[index].item ? things[index].item.place() : placeOf(things[index].cell);
    }
};

}  // namespace castellan
