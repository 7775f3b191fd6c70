#pragma once

#include <string>

#include "engine/gfx/image_file.hpp"

// The tests' own connection to the X server, for what xdotool cannot do. A window that has gone gives nothing.
namespace castellan::x11 {

using WindowId = unsigned long;

/// Stays connected from then on, as a server without clients resets itself.
bool connect();

/// The visible window of the program with that name; 0 if there is none.
WindowId findWindow(const std::string& program);
std::string titleOf(WindowId window);
RgbaImage pictureOf(WindowId window);
void focus(WindowId window);
void focusNothing();
void askToClose(WindowId window);

}  // namespace castellan::x11
