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

}  // namespace castellan::editor
