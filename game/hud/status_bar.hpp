#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"

namespace castellan::hud {

inline constexpr int kStatusBarHeight = 32;

/// Below the view.
void drawStatusBar(const Canvas& canvas, const World& world, const Feedback& feedback);

/// Health, ammunition and keys, in the view's bottom corners.
void drawMinimalStatus(const Canvas& canvas, const World& world);

}  // namespace castellan::hud
