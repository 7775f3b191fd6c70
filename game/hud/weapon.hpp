#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"
#include "game/hud/hud.hpp"

namespace castellan::hud {

void drawWeapon(const Canvas& canvas, const World& world, const LevelAssets& assets, const Feedback& feedback,
                const HudMoment& moment, bool reducedBob);

}  // namespace castellan::hud
