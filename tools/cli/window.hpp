#pragma once

#include "game/screens/screen.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

/// Opens the window on a screen, and returns the exit status once it has closed. Throws InputError without a display.
int runInWindow(const DrawFlags& flags, const ScreenMaker& first);

}  // namespace castellan
