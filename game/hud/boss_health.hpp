#pragma once

#include "game/hud/canvas.hpp"
#include "game/sim/world.hpp"

namespace castellan::hud {

/// The nearest enemy on the hunt that fights in phases, as an index into World::actors.
std::optional<int> bossInFight(const World& world);

/// At the top of the view, with a notch where each phase begins. Returns the height that it takes.
int drawBossHealth(const Canvas& canvas, const World& world, const Actor& boss);

}  // namespace castellan::hud
