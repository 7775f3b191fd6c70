#pragma once

#include "game/screens/saves/slot_menus.hpp"

namespace castellan {

/// What a menu may do with the game that waits behind it.
struct PausedGame {
    Backdrop backdrop;
    Saver save;
    Loader load;
    std::function<Transition()> restartLevel;
};

ScreenPtr pauseMenu(Context& context, const PausedGame& game);

ScreenPtr gameOverMenu(Context& context, const PausedGame& game, int score);

}  // namespace castellan
