#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

/// The built-in one, then the player's, which lie in their campaigns folder or one folder further in.
std::vector<Path> findCampaigns(const Context& context);

enum class StartAt : std::uint8_t { FirstLevel, ChosenLevel };

/// Asks which campaign if there are several, which level if wanted, and how hard.
ScreenPtr newGameMenu(Context& context, const Backdrop& backdrop, StartAt start);

}  // namespace castellan
