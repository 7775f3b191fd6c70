#pragma once

#include "game/analysis/reach/walker.hpp"
#include "game/analysis/route.hpp"

namespace castellan::reach {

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
