#pragma once

#include <string>
#include <vector>

#include "engine/core/vec2.hpp"

// What makes a level react: its signals, what waits for them, and its machines.
namespace castellan {

/// An index into Level::signals.
using SignalId = int;
inline constexpr SignalId kNoSignal = -1;

/// An index into Level::conditions.
using ConditionId = int;
inline constexpr ConditionId kAlways = -1;

/// Once sent, it stays sent.
struct Signal {
    std::string name;
    std::vector<ConditionId> conditions;  ///< Those that it is a part of.
    std::vector<Cell> plates;             ///< Those that send it.
    std::vector<Cell> locks;              ///< The doors that are "locked-by" it.
};

/// An "on". Entries that wait for the same signals share one.
struct Condition {
    std::vector<SignalId> signals;  ///< All must be sent. In rising order, each once.
    std::vector<Cell> cells;        ///< Those that wait for it.
    std::vector<int> things;        ///< Likewise, in Level::things.
};

/// Neighbouring cells that have the same entry and start at the same height.
struct MovingFloor {
    std::vector<Cell> cells;
    Fixed from;
    Fixed to;
    ConditionId on = kAlways;
    bool isCramped = false;  ///< At its higher stop, some cell has no room for a body.

    /// It goes to and fro at the player's wish. Any other moves once.
    bool isLift() const { return on == kAlways; }
};

/// It rests, warns and strikes, over and over.
struct Hazard {
    enum class Kind : std::uint8_t { Steam, Crusher };

    Kind kind = Kind::Steam;
    Fixed periodSeconds;
    Fixed offsetSeconds;  ///< How much later it is than one with none.
    int strike = 0;       ///< Health lost to the whole of one, as on hard.
};

/// What the things in a cell make of it, along with its own entry.
struct CellMarks {
    bool isTrigger : 1 = false;       ///< Something happens as the player enters.
    bool awaitsObstacle : 1 = false;  ///< A signal may bring solid scenery here.
};

}  // namespace castellan
