#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// The edited level, with the player as they were: where they stood, what they held and had seen, and the doors as
/// they left them. Enemies, items and pushwalls start afresh, so that changes to them show.
World transplant(const World& from, std::shared_ptr<const Level> edited);

}  // namespace castellan
