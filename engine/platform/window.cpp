#include "engine/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Mouse.hpp>
#include <algorithm>
#include <cstdlib>
#include <ostream>
#include <utility>

#include "engine/platform/gamepad.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/presenter.hpp"
#include "engine/platform/sfml_versions.hpp"

namespace castellan {
namespace {

sf::String fromUtf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

/// Not the trembling of a stick at rest.
bool isDeliberate(const Input& fromGamepad) {
    return fromGamepad.kind == Input::Kind::Press || fromGamepad.amount > 0.5F;
}

}  // namespace

std::string clipboardText() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

void setClipboardText(const std::string& text) {
    sf::Clipboard::setString(fromUtf8(text));
}

struct Window::Parts {
    WindowMode mode;
    std::string title;

    sf::RenderWindow window;
    std::optional<NativeWindow> native;
    std::optional<Presenter> presenter;
    bool canSync = false;
    Size frameSize = kSmallestFrame;

    std::vector<Input> events;
    Gamepads gamepads;
    std::array<bool, kKeyCount> held{};
    bool focused = false;
    Pixel pointer;

    bool captured = false;
    std::optional<Rect> grabbedIn;  ///< Where the window was. Nothing until the grab succeeds.
    Pixel lookedTo;

    Size size() const {
        const sf::Vector2i sides(window.getSize());
        return {std::max(1, sides.x), std::max(1, sides.y)};
    }

    void capture(bool wanted) {
        if (std::exchange(captured, wanted) == wanted) return;
        // Before the grab: Wayland lets only a hidden pointer be held and moved.
        window.setMouseCursorVisible(!wanted);
        grabbedIn.reset();
        wanted ? grab() : native->releasePointer();
    }

    void grab() {
        if (!native->grabPointer()) return;
        grabbedIn = native->area();
        recentre();
    }

    Pixel centre() const { return {grabbedIn->width / 2, grabbedIn->height / 2}; }

    void recentre() {
        sf::Mouse::setPosition({centre().x, centre().y}, window);
        lookedTo = centre();
    }

    /// Motion between reading the pointer and moving it is lost, so it is moved only when it has strayed.
    void look() {
        const sf::Vector2i at = sf::Mouse::getPosition(window);
        const Pixel moved = Pixel{at.x, at.y} - std::exchange(lookedTo, {at.x, at.y});
        // A window that moves under the pointer does not turn the view.
        if (!grabbedIn || (moved != Pixel{} && native->area() != grabbedIn)) return grab();
        if (moved != Pixel{}) {
            events.push_back({.kind = Input::Kind::Look,
                              .amount = static_cast<float>(moved.x),
                              .rise = static_cast<float>(-moved.y)});
        }
        if (std::abs(at.x - centre().x) > centre().x / 8 || std::abs(at.y - centre().y) > centre().y / 8) recentre();
    }

    /// Releases went to another window. A key that is still down goes on repeating, and is not pressed anew.
    void forgetReleasedKeys() {
        for (int index = 0; index < kKeyCount; ++index) held[index] = held[index] && isKeyDown(static_cast<Key>(index));
    }

    void follow(Input& event, const KeyboardLayout& layout) {
        event.pointer = framePixelAt(event.pointer, frameSize, size());
        event.key = layout.shortcutAt(event.place);
        bool& down = held[indexOf(event.place)];
        if (event.kind == Input::Kind::Press) event.repeat = std::exchange(down, event.place != Key::None);
        if (event.kind == Input::Kind::Release) down = false;
        // Wayland holds only a pointer that is over the window, so a grab made while it was away is made again.
        if (event.kind == Input::Kind::Enter) grabbedIn.reset();
        if (event.kind == Input::Kind::FocusGained) {
            focused = true;
            forgetReleasedKeys();
        }
        if (event.kind == Input::Kind::FocusLost) {
            focused = false;
            capture(false);
        }
    }
};

Window::Window(Rect monitor, Size size, WindowMode mode, const std::string& title, const RgbaImage& icon)
    : parts_(new Parts{.mode = mode, .title = title}) {
    sf::RenderWindow& window = parts_->window;
    // SFML complains of a driver without vertical sync even when none is asked for.
    std::streambuf* complaints = sf::err().rdbuf(nullptr);
    openWindow(window, size, fromUtf8(title), icon);
    sf::err().rdbuf(complaints);
    window.setPosition({monitor.x + std::max(0, monitor.width - size.width) / 2,
                        monitor.y + std::max(0, monitor.height - size.height) / 2});

    NativeWindow& native = parts_->native.emplace(nativeHandleOf(window));
    if (!sfmlHasScancodes()) native.recordScancodes();
    if (mode.fullScreen) native.setFullScreen(true);
    // On Windows no event tells of the focus that a window has from the start.
    parts_->focused = window.hasFocus();
    parts_->canSync = canWaitForMonitor();
    if (parts_->canSync) window.setVerticalSyncEnabled(mode.vsync);
    parts_->presenter.emplace();
}

Window::~Window() = default;

Size Window::size() const {
    return parts_->size();
}

bool Window::hasFocus() const {
    return parts_->focused;
}

bool Window::waitsForMonitor() const {
    return parts_->canSync && parts_->mode.vsync;
}

void Window::setMode(WindowMode mode) {
    const WindowMode before = std::exchange(parts_->mode, mode);
    if (mode.fullScreen != before.fullScreen) parts_->native->setFullScreen(mode.fullScreen);
    if (mode.vsync != before.vsync && parts_->canSync) parts_->window.setVerticalSyncEnabled(mode.vsync);
}

void Window::setTitle(const std::string& title) {
    if (title == parts_->title) return;
    parts_->title = title;
    parts_->window.setTitle(fromUtf8(title));
}

void Window::capturePointer(bool captured) {
    parts_->capture(captured && parts_->focused);
}

const std::vector<Input>& Window::takeEvents() {
    Parts& parts = *parts_;
    parts.events.clear();
    parts.gamepads.poll(parts.mode.gamepads, parts.events);
    // A gamepad speaks to every window at once, and the desktop does not hear it.
    if (!parts.focused) parts.events.clear();
    if (std::ranges::any_of(parts.events, isDeliberate)) postponeScreenSaver();

    pollEvents(parts.window, *parts.native, parts.pointer, parts.events);
    const KeyboardLayout& layout = keyboardLayout();
    for (Input& event : parts.events) parts.follow(event, layout);
    std::erase_if(parts.events, [&](const Input& event) { return parts.captured && event.kind == Input::Kind::Point; });
    if (parts.captured) parts.look();
    return parts.events;
}

void Window::present(const Framebuffer& frame, const Palette& palette) {
    parts_->frameSize = frame.size();
    parts_->presenter->draw(parts_->window, frame, palette, parts_->mode.shader);
}

void Window::show() {
    parts_->window.display();
}

}  // namespace castellan
