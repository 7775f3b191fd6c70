#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/gfx/image_file.hpp"
#include "engine/platform/display.hpp"
#include "engine/platform/input.hpp"

namespace castellan {

/// From 2.6 on.
bool sfmlHasScancodes();

/// UTF-8.
std::string clipboardText();
void setClipboardText(const std::string& text);

struct WindowMode {
    bool fullScreen = false;
    bool vsync = true;
    bool shader = true;  ///< Look colours up on the graphics card, if it can.
    bool gamepads = true;

    friend bool operator==(WindowMode, WindowMode) = default;
};

class Window {
public:
    /// Opens in the middle of `monitor`. `size` is what it has when it is not full screen.
    Window(Rect monitor, Size size, WindowMode mode, const std::string& title, const RgbaImage& icon);
    ~Window();

    Size size() const;
    bool hasFocus() const;
    /// Whether show() waits for the monitor: it was asked for, and the driver can.
    bool waitsForMonitor() const;

    // Each of these costs nothing when nothing changes.
    void setMode(WindowMode mode);
    void setTitle(const std::string& title);
    /// While the window has the focus, holds and hides the pointer, and reports Look instead of Point.
    void capturePointer(bool captured);

    /// All that happened since the last call; good until the next.
    const std::vector<Input>& takeEvents();

    /// Draws the frame, as large as fits. OpenGL calls made between this and show() draw over it.
    void present(const Framebuffer& frame, const Palette& palette);
    void show();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace castellan
