#pragma once

#include "game/screens/saves/slot_menus.hpp"

namespace castellan {

/// What a menu may do with the game that waits behind it.
struct HeldGame {
    Backdrop backdrop;
    Saver save;
    Loader load;
    std::function<Transition()> restartLevel;
};

ScreenPtr pauseMenu(Context& context, const HeldGame& game);

ScreenPtr gameOverMenu(Context& context, const HeldGame& game, int score);

}  // namespace castellan
