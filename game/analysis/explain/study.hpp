#pragma once

#include "game/analysis/explain/reasons.hpp"

namespace castellan::reach {

/// The level surveyed on one difficulty.
struct Study {
    Study(const Level& level, Difficulty difficulty);
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;

    Terrain terrain;
    FloorPlan plan;
    Survey found;
    Reasons reasons;
};

/// Where to stand to use the target: on it or, for a wall, on the side with least in the way.
Cell doorstepOf(Study& study, Cell target);

/// Whether the player can stand beside the cell without having ended the level.
bool touchesReached(const Study& study, Cell cell);

/// Of an exit or a pushwall: "is behind the grate at (3, 1)".
std::string whyUnusable(Study& study, Cell target);

}  // namespace castellan::reach
