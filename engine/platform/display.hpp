#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/rect.hpp"
#include "engine/platform/keyboard_layout.hpp"

// What SFML lacks or gets wrong, asked of the window system itself. Rectangles are in the desktop's pixels.
namespace castellan {

/// Why no window can open, if none can. Ask first: without a display, any use of one ends the process.
std::optional<std::string> displayProblem();

/// Whether another program has destroyed the window without asking, since displayProblem() found none.
bool windowWasDestroyed();

/// Whether the current OpenGL context can wait for the monitor.
bool canWaitForMonitor();

Rect monitorUnderPointer();

/// The one in force now.
const KeyboardLayout& keyboardLayout();

/// As a key or the mouse does.
void postponeScreenSaver();

/// The window system's side of an SFML window.
class NativeWindow {
public:
    /// The window's OpenGL context must be current.
    explicit NativeWindow(std::uintptr_t handle);

    /// Without its decorations.
    Rect area() const;
    /// On the monitor that it is on. Leaving puts it back where it was.
    void setFullScreen(bool fullScreen);

    /// Keeps the pointer in the window. Fails while another program has it.
    bool grabPointer();
    void releasePointer();

    /// For an SFML without scancodes, under X11. From now on, takeScancode must be called for each of its key events.
    void recordScancodes();
    /// The place of the key that went down or up; None if it is not one that types.
    Key takeScancode(bool down);

private:
    std::uintptr_t handle_;
    Rect windowedArea_;
};

}  // namespace castellan
