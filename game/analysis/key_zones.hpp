#pragma once

#include "game/content/level.hpp"

namespace castellan {

/// For each cell, the key to the last locked door on the way with the fewest locks, taking pushwalls to be open.
/// kNoDefinition where no key is needed, and where there is no way at all.
Grid<DefinitionId> keyZones(const Level& level, Difficulty difficulty);

}  // namespace castellan
