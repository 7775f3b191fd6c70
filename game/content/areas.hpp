#pragma once

#include "game/content/level.hpp"

namespace castellan {

/// For each cell, the last area over it of those that pass the test, or null. Going backward and skipping what is
/// already settled, the work does not grow with how much the areas overlap.
class LastAreas {
public:
    template <class Test>
    LastAreas(const Level& level, Test passes) {
        Grid<int> nextUnsettled;
        for (auto area = level.areas.rbegin(); area != level.areas.rend(); ++area) {
            if (!passes(*area)) continue;
            if (areas_.width() == 0) {
                areas_ = Grid<const Area*>(level.cells.size());
                nextUnsettled = Grid<int>({areas_.width() + 1, areas_.height()});
                forEachCell(rectOf(nextUnsettled.size()), [&](Cell cell) { nextUnsettled[cell] = cell.x; });
            }
            for (int y = area->cells.y; y < area->cells.bottom(); ++y) {
                for (int x = area->cells.x, next = 0; x < area->cells.right(); x = next) {
                    if (nextUnsettled[{x, y}] == x) areas_[{x, y}] = &*area;
                    next = std::max(nextUnsettled[{x, y}], x + 1);
                    nextUnsettled[{x, y}] = std::max(next, area->cells.right());
                }
            }
        }
    }

    const Area* operator[](Cell cell) const { return areas_.contains(cell) ? areas_[cell] : nullptr; }

private:
    Grid<const Area*> areas_;  ///< Empty if no area passes.
};

}  // namespace castellan
