#include "engine/platform/display.hpp"

#ifdef CASTELLAN_X11

#include <GL/glx.h>
#include <X11/Xlib.h>

#include <string_view>

namespace castellan {
namespace {

bool destroyed = false;
XErrorHandler endProcess = nullptr;

/// Xlib would end the process at once, and a demo being recorded would be lost.
int noteLostWindow(Display* display, XErrorEvent* error) {
    const bool lost = error->error_code == BadWindow || error->error_code == BadDrawable;
    // The lost window may be another's, such as that of a window manager that has ended.
    destroyed = destroyed || (lost && error->resourceid == glXGetCurrentDrawable());
    return lost || destroyed ? 0 : endProcess(display, error);
}

}  // namespace

bool windowWasDestroyed() {
    return destroyed;
}

std::optional<std::string> displayProblem() {
    // Never closed: a server that loses its last client resets, and turns away the next one meanwhile.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr) return "there is no display";
    int unused = 0;
    if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) return "the display has no OpenGL";
    if (endProcess == nullptr) endProcess = XSetErrorHandler(noteLostWindow);
    return std::nullopt;
}

bool canWaitForMonitor() {
    Display* display = glXGetCurrentDisplay();
    const char* extensions = display != nullptr ? glXQueryExtensionsString(display, DefaultScreen(display)) : nullptr;
    return extensions != nullptr && std::string_view(extensions).find("_swap_control") != std::string_view::npos;
}

}  // namespace castellan

#else

namespace castellan {

std::optional<std::string> displayProblem() {
    return std::nullopt;
}

bool windowWasDestroyed() {
    return false;
}

bool canWaitForMonitor() {
    return true;
}

}  // namespace castellan

#endif
