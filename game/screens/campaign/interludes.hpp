#pragma once

#include "game/screens/menu/menu.hpp"

// Screens between levels. On each, one press shows all that is still to come, and the next goes onward.
namespace castellan {

struct World;

/// Kills, secrets, treasure and time against par, counted up one after another.
ScreenPtr intermission(Context& context, const World& world, std::function<Transition()> onward);

/// Text of any length, a page at a time.
ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, std::string_view text,
                      std::function<Transition()> onward);

}  // namespace castellan
