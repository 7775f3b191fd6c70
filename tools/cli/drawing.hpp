#pragma once

#include "game/loader/load_level.hpp"
#include "game/screens/screen.hpp"
#include "game/view/viewport.hpp"
#include "tools/cli/commands.hpp"

// What the commands that draw share.
namespace castellan {

/// Opens the window on a screen, and returns the exit status once it has closed. Throws InputError without a display.
int runInWindow(const Overrides& flags, const ScreenMaker& first);

Viewport viewportFor(const Overrides& flags);

/// Prints the map's problems. The level is null if one of them stops it loading.
LoadedLevel loadAndReport(const std::string& map);

/// Throws InputError if the pose is off the map.
Camera cameraAt(const Pose& pose, const Level& level);

}  // namespace castellan
