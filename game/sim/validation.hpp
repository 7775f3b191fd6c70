#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// Whether every index, place and amount in it is one that the rules can go on from. It reads none of what follows
/// from the rest, so it can judge a world straight from a file.
bool fitsItsLevel(const World& world);

}  // namespace castellan
