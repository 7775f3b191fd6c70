#include "tests/e2e/x_display.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace castellan::x11 {
namespace {

Display* display = nullptr;

Atom atom(const char* name) {
    return XInternAtom(display, name, False);
}

std::string textOf(Window window, const char* property) {
    XTextProperty text{};
    if (XGetTextProperty(display, window, &text, atom(property)) == 0 || text.value == nullptr) return {};
    std::string value(reinterpret_cast<const char*>(text.value));
    XFree(text.value);
    return value;
}

Window findUnder(Window window, const std::string& program) {
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display, window, &attributes) == 0 || attributes.map_state != IsViewable) return 0;
    if (textOf(window, "WM_CLASS") == program) return window;
    Window unused = 0;
    Window* children = nullptr;
    unsigned count = 0;
    if (XQueryTree(display, window, &unused, &unused, &children, &count) == 0) return 0;
    Window found = 0;
    while (count > 0 && found == 0) found = findUnder(children[--count], program);
    XFree(children);
    return found;
}

}  // namespace

bool connect() {
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    if (display == nullptr) display = XOpenDisplay(nullptr);
    return display != nullptr;
}

WindowId findWindow(const std::string& program) {
    return findUnder(DefaultRootWindow(display), program);
}

std::string titleOf(WindowId window) {
    return textOf(window, "_NET_WM_NAME");
}

RgbaImage pictureOf(WindowId window) {
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display, window, &attributes) == 0) return {};
    XImage* image = XGetImage(display, window, 0, 0, attributes.width, attributes.height, AllPlanes, ZPixmap);
    if (image == nullptr) return {};
    RgbaImage picture({image->width, image->height});
    forEachCell(rectOf(picture.size()), [&](Pixel at) { picture[at] = {rgb(XGetPixel(image, at.x, at.y)), kOpaque}; });
    XDestroyImage(image);
    return picture;
}

void focus(WindowId window) {
    XSetInputFocus(display, window, RevertToPointerRoot, CurrentTime);
    XSync(display, False);
}

void focusNothing() {
    focus(None);
}

void askToClose(WindowId window) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = atom("WM_PROTOCOLS");
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(atom("WM_DELETE_WINDOW"));
    XSendEvent(display, window, False, NoEventMask, &event);
    XSync(display, False);
}

}  // namespace castellan::x11
