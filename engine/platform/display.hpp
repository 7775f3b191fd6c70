#pragma once

#include <optional>
#include <string>

// What SFML does not say about the display.
namespace castellan {

/// Why no window can open, if none can. Ask first: without a display, any use of one ends the process.
std::optional<std::string> displayProblem();

/// Whether another program has destroyed the window without asking, since displayProblem() found none.
bool windowWasDestroyed();

/// Whether the current OpenGL context can wait for the monitor.
bool canWaitForMonitor();

}  // namespace castellan
