#pragma once

#include <compare>
#include <vector>

#include "game/analysis/reach/floor_plan.hpp"

namespace castellan::reach {

/// All that decides where the player can go next.
struct Situation {
    std::vector<int> wallSpots;  ///< By pushwall. One that has left its home never moves again.
    std::vector<char> keys;
    int player = 0;

    friend auto operator<=>(const Situation&, const Situation&) = default;
};

Situation openingSituation(const FloorPlan& plan);

struct Move {
    enum class Kind : std::uint8_t { TakeKey, Push };

    Kind kind = Kind::TakeKey;
    int index = 0;  ///< Into the plan's key sources, or its pushes.
};

/// Makes a move that the player can walk to, leaving them where it was made. False if the wall cannot move.
bool perform(const FloorPlan& plan, Situation& situation, Move move);

/// What a flood does in passing, without counting it as a choice.
struct Habits {
    bool takesKeys = false;
    std::vector<char> pushes;  ///< By push; empty for none. Only harmless pushes may be made in passing.
    std::vector<char> ghosts;  ///< By pushwall; empty for none. The player walks through these.
};

/// Everywhere that the player can walk from one situation.
struct Flood {
    Situation situation;  ///< Afterwards, with the player on the lowest spot reached, so that equal ones compare equal.
    std::vector<int> reached;
    std::vector<Move> done;     ///< In passing, in order.
    std::vector<Move> choices;  ///< Within reach, and not done.
    int exitSpot = kNone;       ///< The nearest normal exit, or else the nearest secret one.
    long long work = 0;
};

Flood flood(const FloorPlan& plan, Situation situation, const Habits& habits);

}  // namespace castellan::reach
