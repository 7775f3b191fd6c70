#pragma once

#include <string>

#include "engine/gfx/image_file.hpp"

// The tests' own connection to the X server, for what xdotool cannot do. A window that has gone gives nothing.
namespace castellan::x11 {

using WindowId = unsigned long;

/// Stays connected from then on, as a server without clients resets itself.
bool connect();

/// Turns to $DISPLAY's server, until leaveServer() turns back.
bool visitServer();
void leaveServer();

/// The visible window of the program with that name; 0 if there is none.
WindowId findWindow(const std::string& program);
std::string titleOf(WindowId window);
RgbaImage pictureOf(WindowId window);
Rect areaOf(WindowId window);
/// As another program would have: it can take the focus.
WindowId openWindow(Rect area);
WindowId focusedWindow();
Pixel pointer();
/// Repeats too. The count begins with the first call.
int keyPressesIn(WindowId window);
/// Among those that the keyboard has, from 0.
void switchLayout(int group);
void addMonitor(const std::string& name, Rect area);
/// Takes the pointer from all other programs, if none has it.
bool grabPointer();
void releasePointer();
void focus(WindowId window);
void focusNothing();
void askToClose(WindowId window);

}  // namespace castellan::x11
