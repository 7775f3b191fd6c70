#pragma once

#include <functional>

#include "game/analysis/reach/walker.hpp"
#include "game/analysis/route.hpp"

// The search over the player's choices: the orders and directions of pushes, which drops to take, and when to send a
// signal that can close a way.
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

/// The moves after which a level that could be finished no longer can.
struct Traps {
    std::vector<Move> moves;  ///< One for each push, for each fact, and for each place that drops lead to.
    bool complete = true;     ///< Otherwise the budget ran out, and there may be more.
};

Traps findTraps(const Graph& graph, const Terrain& terrain);

/// By fact: whether it can bear on finishing the level. One that opens only an empty dead end cannot.
std::vector<char> factsThatMatter(const Graph& graph);

/// What can be reached in any play.
struct Survey {
    Verdict verdict = Verdict::Unreachable;
    bool complete = true;       ///< Otherwise the budget ran out, and `reached` includes all that is in doubt.
    std::vector<char> reached;  ///< By node.

    // The proof of the best exit that was reached: walk under this policy, and make these choices.
    int exitNode = kNone;
    Policy policy;
    std::vector<Move> choices;
};

enum class SurveyUntil : std::uint8_t { BestExit, Everything };

Survey survey(const Graph& graph, SurveyUntil until);

}  // namespace castellan::reach
