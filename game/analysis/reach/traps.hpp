#pragma once

#include "game/analysis/reach/walker.hpp"

namespace castellan::reach {

/// The pushes and drops after which a level that could be finished no longer can.
struct Traps {
    std::vector<Move> moves;  ///< Each push at most once, and one drop for each place that drops lead to.
    bool complete = true;     ///< Otherwise the budget ran out, and there may be more.
};

Traps findTraps(const Graph& graph);

}  // namespace castellan::reach
