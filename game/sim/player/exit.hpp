#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// The reckoning at a level's end.
struct Tally {
    int killPercent = 0;  ///< Each is 100 if the level has none, though that earns no bonus.
    int secretPercent = 0;
    int treasurePercent = 0;
    int seconds = 0;
    int completionBonus = 0;
    int timeBonus = 0;  ///< For each second under par.
};

/// Both bonuses are already in the player's score once the level is finished.
Tally tallyOf(const World& world);

/// Stands for the exit of a level that a signal ends.
inline constexpr Cell kNoExitCell{-1, -1};

/// Ends the level by the exit in that cell.
void takeExit(World& world, Cell cell);

}  // namespace castellan
