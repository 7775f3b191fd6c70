#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// Carries out an attacking state of the weapon in hand: it spends the rounds, and finds what they hit.
void discharge(World& world, const State& state);

}  // namespace castellan
