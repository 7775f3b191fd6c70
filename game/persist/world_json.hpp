#pragma once

#include <nlohmann/json_fwd.hpp>

#include "game/sim/world.hpp"

namespace castellan {

/// All that bears on play and does not follow from the level.
nlohmann::json jsonOf(const World& world);

/// Lays it over a world fresh from makeWorld. Throws Damaged if it does not fit that level.
void readWorld(const nlohmann::json& state, World& world);

/// Sixteen hexadecimal digits that stand for jsonOf(world). They are the same on every machine.
std::string stateHash(const World& world);

}  // namespace castellan
