#pragma once

#include "tools/editor/document/document.hpp"

namespace castellan::editor {

/// Many cells, and the few entries that they are to have.
struct CellChanges {
    std::vector<Fields> entries;
    std::vector<std::pair<Cell, int>> cells;  ///< With an index into the entries. Of two for one cell, the later wins.
};

/// Adds the legend entries that it needs. Cells outside the grid are passed over. A new start takes the place of the
/// old one.
void setCells(Document& document, const CellChanges& changes);

void setCell(Document& document, Cell cell, Fields entry);

/// Gives each of the cells what `change` makes of its entry.
void changeCells(Document& document, std::span<const Cell> cells, const std::function<Fields(const Fields&)>& change);

/// From one to the other, each cell sharing a side with the last, so that a corridor can be walked.
std::vector<Cell> lineOf(Cell from, Cell to);
std::vector<Cell> cellsOf(Rect area);
/// With both as corners.
Rect spanning(Cell a, Cell b);
Rect enclosing(Rect a, Rect b);
Rect enclosing(std::span<const Cell> cells);

/// Makes the grid cover `bounds`, which is in its present cells and must overlap it. New cells are wall. Things, areas
/// and the start keep their places among the cells, or go with the cells that are cut off. Throws InputError.
void resize(Document& document, Rect bounds);

}  // namespace castellan::editor
