#pragma once

#include <span>
#include <vector>

#include "engine/core/grid.hpp"

// Lines and rectangles of cells.
namespace castellan::editor {

/// From one to the other, each cell sharing a side with the last, so that a corridor can be walked.
std::vector<Cell> lineOf(Cell from, Cell to);
std::vector<Cell> cellsOf(Rect area);
/// With both as corners.
Rect spanning(Cell a, Cell b);
Rect enclosing(Rect a, Rect b);
Rect enclosing(std::span<const Cell> cells);

}  // namespace castellan::editor
