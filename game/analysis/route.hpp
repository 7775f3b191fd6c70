#pragma once

#include <vector>

#include "game/content/level.hpp"

namespace castellan {

enum class Verdict : std::uint8_t { Reachable, Unreachable, Undecided };

/// One step of a way through a level. Walking and opening doors are left to whoever follows it.
struct Goal {
    enum class Kind : std::uint8_t {
        Fetch,  ///< Pick up the key `thing`.
        Kill,   ///< Kill the enemy `thing`, and pick up the key that it drops.
        Push,   ///< Stand in `from` and use the pushwall in `cell`, then let it come to `rest`.
        Exit,   ///< Stand in `from` and use the switch in `cell`. For an exit that is walked onto, the two are one.
    };

    Kind kind = Kind::Exit;
    Cell cell;
    Cell from;       ///< Where to walk to.
    Cell rest;       ///< Of a push only.
    int thing = -1;  ///< An index into Level::things.
};

struct Route {
    Verdict verdict = Verdict::Unreachable;
    std::vector<Goal> goals;  ///< In order, none needless, the last an Exit. Empty unless the verdict is Reachable.
};

/// From the level's start to a normal exit or, failing that, a secret one.
Route findRoute(const Level& level, Difficulty difficulty);

/// Every cell on the shortest walk through the goals, from the start.
std::vector<Cell> walkThrough(const Level& level, Difficulty difficulty, const std::vector<Goal>& goals);

// These two take every door and pushwall to be open.

/// For each cell, the key to the last locked door on the way with the fewest locks. kNoDefinition where no key is
/// needed, and where there is no way at all.
Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty);

/// The cells that join the start, and in which nothing stands on any difficulty, nearest first.
std::vector<Cell> openFloorOf(const Level& level);

}  // namespace castellan
