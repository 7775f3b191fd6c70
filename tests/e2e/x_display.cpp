#include "tests/e2e/x_display.hpp"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>

#include <utility>

namespace castellan::x11 {
namespace {

Display* display = nullptr;
Display* homeDisplay = nullptr;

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

bool visitServer() {
    homeDisplay = std::exchange(display, nullptr);
    return connect();
}

void leaveServer() {
    if (display != nullptr) XCloseDisplay(display);
    display = homeDisplay;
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

Rect areaOf(WindowId window) {
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display, window, &attributes) == 0) return {};
    Rect area{0, 0, attributes.width, attributes.height};
    XTranslateCoordinates(display, window, attributes.root, 0, 0, &area.x, &area.y, &window);
    return area;
}

WindowId openWindow(Rect area) {
    const Window window =
        XCreateSimpleWindow(display, DefaultRootWindow(display), area.x, area.y, area.width, area.height, 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, False);
    return window;
}

WindowId focusedWindow() {
    Window window = 0;
    int unused = 0;
    XGetInputFocus(display, &window, &unused);
    return window;
}

Pixel pointer() {
    Window window = 0;
    Pixel at;
    int unused = 0;
    unsigned buttons = 0;
    XQueryPointer(display, DefaultRootWindow(display), &window, &window, &at.x, &at.y, &unused, &unused, &buttons);
    return at;
}

int keyPressesIn(WindowId window) {
    static int count = 0;
    XSelectInput(display, window, KeyPressMask);
    for (XEvent event; XCheckWindowEvent(display, window, KeyPressMask, &event) != 0;) ++count;
    return count;
}

bool grabPointer() {
    // Asking with no window to confine it to would end another's confinement, even when the answer is no.
    const Window root = DefaultRootWindow(display);
    return XGrabPointer(display, root, False, 0, GrabModeAsync, GrabModeAsync, root, None, CurrentTime) == GrabSuccess;
}

void releasePointer() {
    XUngrabPointer(display, CurrentTime);
    XSync(display, False);
}

void switchLayout(int group) {
    XkbLockGroup(display, XkbUseCoreKbd, group);
    XSync(display, False);
}

void addMonitor(const std::string& name, Rect area) {
    const Window root = DefaultRootWindow(display);
    XRRScreenResources* screen = XRRGetScreenResources(display, root);
    // The first takes the screen's only output, or that would stay a monitor that covers the others.
    const bool first = area.x == 0;
    XRRMonitorInfo monitor{.name = atom(name.c_str()),
                           .primary = first,
                           .noutput = first ? 1 : 0,
                           .x = area.x,
                           .y = area.y,
                           .width = area.width,
                           .height = area.height,
                           .outputs = screen->outputs};
    XRRSetMonitor(display, root, &monitor);
    XRRFreeScreenResources(screen);
    XSync(display, False);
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
