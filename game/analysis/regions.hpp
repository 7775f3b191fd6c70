#pragma once

#include "game/content/level.hpp"

// The parts of a level that join its start, taking every door and pushwall to be open.
namespace castellan {

/// For each cell, the key to the last locked door on the way with the fewest locks. kNoDefinition where no key is
/// needed, and where there is no way at all.
Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty);

/// The cells in which nothing stands on any difficulty, nearest first.
std::vector<Cell> openFloorOf(const Level& level);

}  // namespace castellan
