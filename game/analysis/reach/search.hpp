#pragma once

#include <optional>
#include <vector>

#include "game/analysis/reach/flood.hpp"
#include "game/analysis/route.hpp"

// Searches over the orders and directions in which pushwalls can be pushed. Each has a fixed budget of work.
namespace castellan::reach {

struct Survey {
    Verdict verdict = Verdict::Unreachable;
    bool complete = true;       ///< Otherwise the budget ran out, and the next two include all that is in doubt.
    std::vector<char> reached;  ///< By spot: in any play.
    std::vector<char> moved;    ///< By pushwall: in any play.
    int exitSpot = kNone;       ///< The best exit that was reached.
    std::vector<Move> way;      ///< Leads to it, not all of it needed.
};

enum class SurveyUntil : std::uint8_t { BestExit, Everything };

Survey survey(const FloorPlan& plan, SurveyUntil until);

/// A push after which a level that could be finished no longer can.
struct Seal {
    int push = 0;
    int rest = 0;
};

/// Each push at most once. Nothing if the budget ran out.
std::optional<std::vector<Seal>> findSeals(const FloorPlan& plan);

}  // namespace castellan::reach
