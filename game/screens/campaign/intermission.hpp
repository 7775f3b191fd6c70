#pragma once

#include "game/screens/campaign/interlude.hpp"

namespace castellan {

struct World;

/// Kills, secrets, treasure and time against par, counted up one after another.
ScreenPtr intermission(Context& context, const World& world, NextScreen next);

}  // namespace castellan
