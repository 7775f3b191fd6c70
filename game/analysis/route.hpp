#pragma once

#include <vector>

#include "game/content/level.hpp"

namespace castellan {

struct World;

enum class Verdict : std::uint8_t { Reachable, Unreachable, Undecided };

/// One step of a way through a level. Doors, lifts, drops and teleporters are left to whoever follows it.
struct Goal {
    enum class Kind : std::uint8_t {
        Fetch,    ///< Pick up the item `thing`.
        Kill,     ///< Destroy `thing`, and pick up the key that it drops.
        Destroy,  ///< Destroy `thing`, for the sake of its signal.
        Pull,     ///< Stand in `from` and use the lever in `cell`.
        Tread,    ///< Walk onto the plate in `cell`.
        Push,     ///< Stand in `from` and use the pushwall in `cell`, then let it come to `rest`.
        Exit,     ///< Stand in `from` and use the switch in `cell`. For an exit that is walked onto, the two are one.
    };

    Kind kind = Kind::Exit;
    Cell cell;
    Cell from;       ///< Where to walk to.
    Cell rest;       ///< Of a push only.
    int thing = -1;  ///< An index into Level::things.
};

struct Route {
    Verdict verdict = Verdict::Unreachable;
    /// In order, and none needless. The last is an Exit, or sends the signal that the level ends on. Empty unless the
    /// verdict is Reachable.
    std::vector<Goal> goals;
    /// By SignalId: whether it can close a way, so that it should be sent only when and where a goal says.
    std::vector<char> isRisky;
    /// Cells with the same number are one place, as far as such a signal can tell.
    Grid<int> regions;
};

/// From the level's start to a normal exit or, failing that, a secret one. It keeps off floors that hurt, if any route
/// can.
Route findRoute(const Level& level, Difficulty difficulty);

/// From where play has got to. No pushwall may be sliding.
Route findRoute(const World& world);

/// Every cell on the shortest walk through the route's goals, from the start. It leaps where a teleporter does.
std::vector<Cell> walkThrough(const Level& level, Difficulty difficulty, const Route& route);

// These two take every door and pushwall to be open.

/// For each cell, the key to the last locked door on the way with the fewest locks. kNoDefinition where no key is
/// needed, and where there is no way at all.
Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty);

/// The cells that join the start, and in which nothing stands on any difficulty, nearest first.
std::vector<Cell> openFloorOf(const Level& level);

}  // namespace castellan
