#pragma once

#include "game/hud/short_text.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// "Door opens, behind". Empty for the player's own sounds, and for those that are out of earshot.
ShortText captionOf(const World& world, const Event& event);

}  // namespace castellan
