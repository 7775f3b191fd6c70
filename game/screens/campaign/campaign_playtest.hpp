#pragma once

#include "game/content/campaign.hpp"
#include "game/content/level.hpp"
#include "game/screens/screen.hpp"

namespace castellan {

/// Plays a whole campaign, with its story and its secret levels, over the screen that opens it and without saves.
/// A death begins the level again. It closes on Esc and after the ending, and says how far it got.
ScreenPtr campaignPlaytest(Context& context, Campaign campaign, Difficulty difficulty,
                           std::function<void(const std::string& verdict)> onReturn);

}  // namespace castellan
