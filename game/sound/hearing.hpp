#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// The share of a sound that reaches the player: half, if a wall or a shut door is in the way.
float mufflingOf(const World& world, Position source);

/// -1 is left, 1 right.
float panOf(const Player& player, Position source);

}  // namespace castellan
