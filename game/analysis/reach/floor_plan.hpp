#pragma once

#include <array>
#include <vector>

#include "game/analysis/reach/terrain.hpp"

namespace castellan::reach {

/// Either a cell where something can change, or a whole stretch of plain floor between such cells.
struct Spot {
    Cell cell;  ///< The first in reading order.
    std::vector<int> neighbours;
    std::vector<int> pushes;   ///< Those made standing here.
    std::vector<int> sources;  ///< Indices into Terrain::keySources.
    int lock = kNone;          ///< The key that lets the player in.
    bool endsLevel = false;
    Exit exit = Exit::None;  ///< The best that is walked onto or used here.
    Cell exitCell;
    Cell exitFrom;
};

/// One pushwall, pushed one way.
struct Push {
    int wall = 0;  ///< An index into Level::pushwalls.
    Face toward = Face::North;
    int from = kNone;
    std::array<int, 2> track{kNone, kNone};  ///< The spots ahead of it, as far as nothing fixed is in the way.
    /// It loses the player nothing that leaving it would keep, so it is as safe as opening a door.
    bool harmless = false;
};

/// The level as a graph small enough to flood once for every arrangement of its pushwalls.
struct FloorPlan {
    Grid<int> spotAt;  ///< kNone where nobody can ever stand.
    std::vector<Spot> spots;
    std::vector<Push> pushes;  ///< In order of wall.
    std::vector<int> wallHomes;
    std::vector<KeySource> keySources;
    int keyCount = 0;
    int start = 0;
};

FloorPlan floorPlanOf(const Level& level, const Terrain& terrain);

/// Where the wall stops, given which spots other pushwalls fill; kNone if it cannot move.
int restOf(const Push& push, const std::vector<char>& filled);

}  // namespace castellan::reach
