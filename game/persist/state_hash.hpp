#pragma once

#include <string>

#include "game/sim/world.hpp"

namespace castellan {

/// Sixteen hexadecimal digits that stand for all that bears on play. They are the same on every machine.
std::string stateHash(const World& world);

}  // namespace castellan
