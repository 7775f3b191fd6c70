#pragma once

#include <functional>

#include "game/analysis/reach/walker.hpp"

// The search over the player's choices: the orders and directions of pushes, and which drops to take.
namespace castellan::reach {

/// In nodes and edges looked at, so that an answer is the same on every machine: some tenths of a second, and more for
/// a larger graph.
long long budgetFor(const Graph& graph);

struct Transition {
    int from = kNone;
    int to = 0;
    Move move;
};

struct StateSpace {
    struct Visit {
        Transition arrival;  ///< The first that led here. That of the opening state is from kNone.
        bool atExit = false;
        int untried = 0;  ///< Choices.
    };

    std::vector<Visit> states;
    std::vector<Transition> transitions;
    bool complete = false;  ///< Every choice was tried.

    /// The choices that lead to a state from the opening one.
    std::vector<Move> wayTo(int state) const;
};

/// Depth first, so that an exit behind many pushes is met early. `goOn` is asked after each walk, with the index of its
/// state, while the walker still holds it. The search also stops when it has spent `budget`.
StateSpace explore(const Graph& graph, Walker& walker, const Policy& policy, long long& budget,
                   const std::function<bool(int state)>& goOn);

}  // namespace castellan::reach
