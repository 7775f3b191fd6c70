#pragma once

#include <vector>

#include "engine/core/grid.hpp"

namespace castellan::editor {

/// From one to the other, each cell sharing a side with the last, so that a corridor can be walked.
std::vector<Cell> lineOf(Cell from, Cell to);
std::vector<Cell> cellsOf(Rect area);
/// With both as corners.
Rect spanning(Cell a, Cell b);

}  // namespace castellan::editor
