#pragma once

#include <array>

#include "game/analysis/reach/terrain.hpp"

namespace castellan::reach {

/// Either a cell where something can change, or a whole region of plain floor between such cells.
struct Node {
    Cell cell;                    ///< The first in reading order.
    std::vector<int> neighbours;  ///< The way to each can be walked back.
    std::vector<int> drops;       ///< Those made from here.
    std::vector<int> pushes;      ///< Those made standing here.
    std::vector<int> sources;     ///< Indices into Graph::keySources.
    std::vector<int> claimants;   ///< The pushwalls that could ever fill it.
    int lock = kNone;             ///< The key that lets the player in.
    int wall = kNone;             ///< The pushwall that starts here.
    bool isLanding = false;       ///< Of a drop.
    bool endsLevel = false;
    Exit exit = Exit::None;  ///< The best that is walked onto or used here.
    Cell exitCell;
    Cell exitFrom;
};

/// A step that cannot be taken back.
struct Drop {
    int from = 0;
    int to = 0;
    Cell ledge;
    Cell landing;
};

/// One pushwall, pushed one way.
struct Push {
    int wall = 0;  ///< An index into Level::pushwalls.
    Face toward = Face::North;
    int from = kNone;
    std::array<int, 2> track{kNone, kNone};  ///< The nodes ahead of it, as far as nothing fixed is in the way.
    /// It loses the player nothing that leaving it would keep, so it is as safe as opening a door.
    bool harmless = false;

    /// Where the wall stops, given which nodes pushwalls fill; kNone if it cannot move.
    int restAmong(const std::vector<char>& filled) const {
        if (filled[track[0]] != 0) return kNone;
        return track[track[1] == kNone || filled[track[1]] != 0 ? 0 : 1];
    }
};

struct Wall {
    int home = 0;
    std::vector<int> pushes;
    /// Whether it is pushed, and how, has no bearing on finishing the level.
    bool inconsequential = false;
};

/// The level as a graph small enough to flood once for every arrangement of its pushwalls.
struct Graph {
    explicit Graph(const Terrain& terrain);

    Grid<int> nodeAt;  ///< kNone where nobody can ever stand.
    std::vector<Node> nodes;
    std::vector<Drop> drops;
    std::vector<Push> pushes;
    std::vector<Wall> walls;  ///< As Level::pushwalls.
    std::vector<KeySource> keySources;
    std::vector<char> keysAtStart;
    int start = 0;
};

/// Finds which pushes are harmless and which walls inconsequential, so that no search need try them.
void classifyPushwalls(Graph& graph, const Terrain& terrain);

}  // namespace castellan::reach
