#pragma once

#include "game/screens/context.hpp"

namespace castellan {

/// Opens the window and runs screens, from `first`, until the last one closes or the process is asked to end.
/// Throws InputError if there is no display, or if the game's own files are missing.
void runGame(const Overrides& overrides, const ScreenMaker& first, const ScreenMaker& editor);

}  // namespace castellan
