#include "engine/platform/display.hpp"

#include <deque>
#include <string_view>

// Last, for their macros.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlibint.h>
#include <X11/extensions/Xrandr.h>
#include <xkbcommon/xkbcommon.h>
#undef None

namespace castellan {
namespace {

/// Ours is there before the window is, and its events are ours to take. It is never closed: a server that loses its
/// last client resets, and turns away the next one meanwhile.
Display* ownConnection = nullptr;
/// A grab, and the order of key events, belong to the connection that made the window.
Display* sfmlConnection = nullptr;

bool destroyed = false;
XErrorHandler endProcess = nullptr;

/// Xlib would end the process at once, and a demo being recorded would be lost.
int noteLostWindow(Display* display, XErrorEvent* error) {
    const bool lost = error->error_code == BadWindow || error->error_code == BadDrawable;
    // The lost window may be another's, such as that of a window manager that has ended.
    destroyed = destroyed || (lost && error->resourceid == glXGetCurrentDrawable());
    return lost || destroyed ? 0 : endProcess(display, error);
}

XWindowAttributes attributesOf(Display* display, Window window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, window, &attributes);
    return attributes;
}

/// The first one, which is the primary, if the point is on none.
Rect monitorAt(Pixel point) {
    const Window root = DefaultRootWindow(ownConnection);
    const XWindowAttributes screen = attributesOf(ownConnection, root);
    Rect found{0, 0, screen.width, screen.height};
    int count = 0;
    XRRMonitorInfo* monitors = XRRGetMonitors(ownConnection, root, True, &count);
    for (int index = 0; index < count; ++index) {
        const Rect area{monitors[index].x, monitors[index].y, monitors[index].width, monitors[index].height};
        if (index == 0 || area.contains(point)) found = area;
    }
    XRRFreeMonitors(monitors);
    return found;
}

Key placeOfKeycode(unsigned keycode) {
    constexpr unsigned kKeycodeOfScancodeZero = 8;
    return placeOfScancode(keycode - kKeycodeOfScancodeZero);
}

/// As on the key's cap: a letter's capital, and the digit even where that needs Shift.
char32_t printedOn(KeySym plain, KeySym shifted) {
    constexpr std::u32string_view kAccents = U"`´^~¯˘˙¨˚˝ˇ¸˛";
    if (plain >= XK_dead_grave && plain < XK_dead_grave + kAccents.size()) return kAccents[plain - XK_dead_grave];
    if (plain >= XK_a && plain <= XK_z) return plain - XK_a + U'A';
    const bool showsShifted = (shifted >= XK_0 && shifted <= XK_9) || xkb_keysym_to_lower(shifted) == plain;
    return xkb_keysym_to_utf32(showsShifted ? shifted : plain);
}

KeyboardLayout readKeyboardLayout() {
    KeyboardLayout layout;
    XkbDescPtr keymap = XkbGetMap(ownConnection, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd);
    if (keymap == nullptr) return layout;
    XkbStateRec state{};
    XkbGetState(ownConnection, XkbUseCoreKbd, &state);
    for (unsigned keycode = keymap->min_key_code; keycode <= keymap->max_key_code; ++keycode) {
        const auto symbol = [&](unsigned modifiers) {
            KeySym found = NoSymbol;
            XkbTranslateKeyCode(keymap, keycode, XkbBuildCoreState(modifiers, state.group), nullptr, &found);
            return found;
        };
        const Key place = placeOfKeycode(keycode);
        if (place != Key::None) layout.setLabel(place, printedOn(symbol(0), symbol(ShiftMask)));
    }
    XkbFreeKeyboard(keymap, 0, True);
    return layout;
}

struct Scancode {
    Key place;
    bool down;
};

/// Of the key events that Xlib has read and SFML has yet to hand over.
std::deque<Scancode> scancodes;
Bool (*decodeEvent)(Display*, XEvent*, xEvent*) = nullptr;

Bool decodeKeyEvent(Display* display, XEvent* event, xEvent* wire) {
    if (decodeEvent(display, event, wire) == False) return False;
    scancodes.push_back({placeOfKeycode(event->xkey.keycode), event->type == KeyPress});
    // SFML drops a release whose time is that of the next press, and the two lists would part.
    if (event->type == KeyRelease) event->xkey.time = CurrentTime;
    return True;
}

}  // namespace

std::optional<std::string> displayProblem() {
    if (ownConnection == nullptr) ownConnection = XOpenDisplay(nullptr);
    if (ownConnection == nullptr) return "there is no display";
    int unused = 0;
    if (XQueryExtension(ownConnection, "GLX", &unused, &unused, &unused) == 0) return "the display has no OpenGL";
    if (endProcess == nullptr) endProcess = XSetErrorHandler(noteLostWindow);
    return std::nullopt;
}

bool windowWasDestroyed() {
    return destroyed;
}

bool canWaitForMonitor() {
    Display* display = glXGetCurrentDisplay();
    const char* extensions = display != nullptr ? glXQueryExtensionsString(display, DefaultScreen(display)) : nullptr;
    return extensions != nullptr && std::string_view(extensions).find("_swap_control") != std::string_view::npos;
}

Rect monitorUnderPointer() {
    Window window = 0;
    Pixel pointer;
    int unused = 0;
    unsigned buttons = 0;
    XQueryPointer(ownConnection, DefaultRootWindow(ownConnection), &window, &window, &pointer.x, &pointer.y, &unused,
                  &unused, &buttons);
    return monitorAt(pointer);
}

const KeyboardLayout& keyboardLayout() {
    static KeyboardLayout layout = [] {
        constexpr unsigned kNewKeymap = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
        XkbSelectEvents(ownConnection, XkbUseCoreKbd, kNewKeymap, kNewKeymap);
        XkbSelectEventDetails(ownConnection, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask, XkbGroupStateMask);
        return readKeyboardLayout();
    }();
    if (XPending(ownConnection) > 0) {
        XSync(ownConnection, /*discard=*/True);
        layout = readKeyboardLayout();
    }
    return layout;
}

void postponeScreenSaver() {
    XResetScreenSaver(ownConnection);
    XFlush(ownConnection);
}

NativeWindow::NativeWindow(std::uintptr_t handle) : handle_(handle) {
    sfmlConnection = glXGetCurrentDisplay();
    // Or a held key repeats its release too, and SFML does not catch them all.
    XkbSetDetectableAutoRepeat(sfmlConnection, True, nullptr);
}

Rect NativeWindow::area() const {
    const XWindowAttributes attributes = attributesOf(sfmlConnection, handle_);
    Rect area{0, 0, attributes.width, attributes.height};
    Window child = 0;
    XTranslateCoordinates(sfmlConnection, handle_, DefaultRootWindow(sfmlConnection), 0, 0, &area.x, &area.y, &child);
    return area;
}

void NativeWindow::setFullScreen(bool fullScreen) {
    const Window root = DefaultRootWindow(sfmlConnection);
    const bool hasWindowManager = (attributesOf(sfmlConnection, root).all_event_masks & SubstructureRedirectMask) != 0;
    if (hasWindowManager) {
        constexpr long kFromApplication = 1;
        XEvent request{.xclient = {.type = ClientMessage,
                                   .window = handle_,
                                   .message_type = XInternAtom(sfmlConnection, "_NET_WM_STATE", False),
                                   .format = 32}};
        request.xclient.data.l[0] = fullScreen ? 1 : 0;
        request.xclient.data.l[1] = static_cast<long>(XInternAtom(sfmlConnection, "_NET_WM_STATE_FULLSCREEN", False));
        request.xclient.data.l[3] = kFromApplication;
        XSendEvent(sfmlConnection, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
    } else {
        if (fullScreen) windowedArea_ = area();
        const Rect& was = windowedArea_;
        const Rect to = fullScreen ? monitorAt({was.x + was.width / 2, was.y + was.height / 2}) : was;
        XMoveResizeWindow(sfmlConnection, handle_, to.x, to.y, to.width, to.height);
    }
    XFlush(sfmlConnection);
}

bool NativeWindow::grabPointer() {
    return XGrabPointer(sfmlConnection, handle_, True, 0, GrabModeAsync, GrabModeAsync, handle_, 0, CurrentTime) ==
           GrabSuccess;
}

void NativeWindow::releasePointer() {
    XUngrabPointer(sfmlConnection, CurrentTime);
    XFlush(sfmlConnection);
}

void NativeWindow::recordScancodes() {
    decodeEvent = XESetWireToEvent(sfmlConnection, KeyPress, decodeKeyEvent);
    XESetWireToEvent(sfmlConnection, KeyRelease, decodeKeyEvent);
}

Key NativeWindow::takeScancode(bool down) {
    // A composed character comes as a press of no key.
    if (scancodes.empty() || scancodes.front().down != down) return Key::None;
    const Key place = scancodes.front().place;
    scancodes.pop_front();
    return place;
}

}  // namespace castellan
