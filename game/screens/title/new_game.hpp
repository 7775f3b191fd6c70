#pragma once

#include "game/screens/menu/menu.hpp"

namespace castellan {

enum class StartAt : std::uint8_t { FirstLevel, ChosenLevel };

/// Asks which campaign if there are several, which level if wanted, and how hard.
ScreenPtr newGameMenu(Context& context, const Backdrop& backdrop, StartAt start);

}  // namespace castellan
