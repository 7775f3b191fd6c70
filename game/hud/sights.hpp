#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"
#include "game/hud/hud.hpp"

// What is drawn round the middle of the view, where the player is looking.
namespace castellan::hud {

/// It sprouts marks for a hit, and red ones for a kill.
void drawCrosshair(const Canvas& canvas, const Feedback& feedback);

/// An arc toward each recent source of harm; up is ahead.
void drawWounds(const Canvas& canvas, const World& world, const Feedback& feedback, const HudMoment& moment);

void drawUsePrompt(const Canvas& canvas, const World& world, const HudOptions& options);

}  // namespace castellan::hud
