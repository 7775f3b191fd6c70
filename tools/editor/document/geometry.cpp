#include "tools/editor/document/geometry.hpp"

#include <algorithm>
#include <cstdlib>

namespace castellan::editor {

std::vector<Cell> lineOf(Cell from, Cell to) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Cell> line{from};
    for (Cell gone; gone != span;) {
        ++((2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x ? gone.x : gone.y);
        line.push_back({from.x + gone.x * step.x, from.y + gone.y * step.y});
    }
    return line;
}

std::vector<Cell> cellsOf(Rect area) {
    std::vector<Cell> cells;
    forEachCell(area, [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

Rect spanning(Cell a, Cell b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                    {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

Rect enclosing(std::span<const Cell> cells) {
    Rect all;
    for (const Cell cell : cells) all = enclosing(all, spanning(cell, cell));
    return all;
}

}  // namespace castellan::editor
