#pragma once

#include <array>

#include "game/analysis/reach/puzzle.hpp"

namespace castellan::reach {

/// A whole region of plain floor, or one stance of a cell where something can change.
struct Node {
    Cell cell;                    ///< The first in reading order.
    std::vector<int> neighbours;  ///< The way to each can be walked back.
    std::vector<int> drops;       ///< Those made from here.
    std::vector<int> pushes;      ///< Those made standing here.
    std::vector<int> sources;     ///< Indices into Graph::sources.
    std::vector<int> claimants;   ///< The pushwalls that could ever fill it.
    std::vector<Barrier> barriers;
    int wall = kNone;        ///< The pushwall that starts here.
    int twin = kNone;        ///< The next node of the same cell.
    int becomes = kNone;     ///< The node that its signal carries the player to,
    Fact signal = kNone;     ///< once this holds.
    bool isLanding = false;  ///< The player can come here without stepping in from a neighbour.
    bool endsLevel = false;
    Exit exit = Exit::None;  ///< The best that is walked onto or used here.
    Cell exitCell;
    Cell exitFrom;

    bool admits(const Facts& known) const {
        return std::ranges::all_of(barriers, [&](const Barrier& barrier) { return barrier.admits(known); });
    }
};

/// A step that cannot be taken back: off a ledge, or into a teleporter and out of it.
struct Drop {
    int from = 0;
    int to = 0;
    Cell ledge;
    Cell landing;
    bool teleports = false;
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
    Fact needs = kNone;
    Fact gives = kNone;
    std::vector<int> pushes;
    /// Whether it is pushed, and how, has no bearing on finishing the level.
    bool inconsequential = false;
};

/// A Source, from one node.
struct NodeSource : Source {
    int node = 0;
    /// Others of its group that can be destroyed from the same node. It can do no good to spare some, so they go too.
    std::vector<int> companions;
};

/// All that decides where the player can go next.
struct SearchState {
    std::vector<int> wallNodes;  ///< By pushwall. One that has left its home never moves again.
    Facts known;
    int player = 0;

    friend auto operator<=>(const SearchState&, const SearchState&) = default;
};

/// The level as a graph small enough to flood once for every arrangement of its pushwalls and risky facts.
struct Graph {
    /// Play goes on from that world, in which no pushwall is sliding.
    Graph(const Terrain& terrain, const Puzzle& puzzle, const World& world);

    Grid<int> nodeAt;  ///< The first of the cell's nodes; kNone where nobody can ever stand.
    std::vector<Node> nodes;
    std::vector<Drop> drops;
    std::vector<Push> pushes;
    std::vector<Wall> walls;  ///< As Level::pushwalls.
    std::vector<NodeSource> sources;
    Logic logic;
    int finale = kNone;  ///< It stands for the map's "ends-on", and neighbours every node.
    SearchState opening;

    /// The node that whoever is in this one is really in.
    int current(int node, const Facts& known) const {
        return nodes[node].becomes != kNone && known.hold(nodes[node].signal) ? nodes[node].becomes : node;
    }
    /// An unavoidable source there that would give something new, and risky if `riskyOnly`; or kNone.
    int triggerAt(int node, const Facts& known, bool riskyOnly) const;
    /// Lets all happen that the player cannot prevent where they stand.
    void settle(SearchState& state) const;
};

/// Finds which pushes are harmless and which walls inconsequential, so that no search need try them.
void classifyPushwalls(Graph& graph, const Terrain& terrain);

}  // namespace castellan::reach
