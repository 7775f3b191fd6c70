#include "engine/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Mouse.hpp>
#include <cstdlib>
#include <ostream>
#include <utility>

#include "engine/platform/placement.hpp"
#include "engine/platform/presenter.hpp"
#include "engine/platform/sfml_versions.hpp"

namespace castellan {
namespace {

sf::String fromUtf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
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
    Size windowedSize;
    std::string title;
    RgbaImage icon;

    sf::RenderWindow window;
    std::optional<Presenter> presenter;
    bool canSync = false;
    Size frameSize = kSmallestFrame;

    std::vector<Input> events;
    Gamepad gamepad;
    std::array<bool, kKeyCount> held{};
    bool reopened = false;
    bool focused = true;
    bool captured = false;
    Pixel pointer;
    int lookedTo = 0;
    std::optional<Rect> lookedIn;

    Size size() const {
        const sf::Vector2i sides(window.getSize());
        return {std::max(1, sides.x), std::max(1, sides.y)};
    }
    Pixel centre() const { return {size().width / 2, size().height / 2}; }

    /// Found by way of the pointer, so nothing while that is moving: SFML's own answer never comes if the window has
    /// been destroyed.
    std::optional<Rect> onDesktop() const {
        const sf::Vector2i absolute = sf::Mouse::getPosition();
        const sf::Vector2i corner = absolute - sf::Mouse::getPosition(window);
        if (absolute != sf::Mouse::getPosition()) return std::nullopt;
        return Rect{corner.x, corner.y, size().width, size().height};
    }

    void open() {
        // SFML complains of a driver without vertical sync even when none is asked for.
        std::streambuf* complaints = sf::err().rdbuf(nullptr);
        openWindow(window, windowedSize, mode.fullScreen, fromUtf8(title), icon);
        sf::err().rdbuf(complaints);
        canSync = canWaitForMonitor();
        if (canSync) window.setVerticalSyncEnabled(mode.vsync);
        focused = true;
    }

    void recentre() {
        sf::Mouse::setPosition({centre().x, centre().y}, window);
        lookedTo = centre().x;
        lookedIn = onDesktop();
    }

    void capture(bool wanted) {
        if (std::exchange(captured, wanted) == wanted) return;
        // Wayland lets only a hidden pointer be moved.
        window.setMouseCursorVisible(!wanted);
        window.setMouseCursorGrabbed(wanted);
        if (wanted) recentre();
    }

    bool windowHasMoved() const {
        const std::optional<Rect> now = onDesktop();
        return now && lookedIn && now != lookedIn;
    }

    /// Motion between reading the pointer and moving it is lost, so it is moved only when it has strayed.
    void look() {
        const sf::Vector2i at = sf::Mouse::getPosition(window);
        const int moved = at.x - std::exchange(lookedTo, at.x);
        if (moved != 0 && windowHasMoved()) return recentre();
        if (moved != 0) events.push_back({.kind = Input::Kind::Look, .amount = static_cast<float>(moved)});
        if (std::abs(at.x - centre().x) > centre().x / 8 || std::abs(at.y - centre().y) > centre().y / 2) recentre();
    }

    /// A window that is replaced takes its releases with it.
    void releaseAll() {
        for (int index = 0; index < kKeyCount; ++index) {
            if (held[index]) events.push_back(releaseOf(static_cast<Key>(index)));
        }
    }

    void follow(Input& event) {
        event.pointer = framePixelAt(event.pointer, frameSize, size());
        if (event.kind == Input::Kind::Press) event.repeat = std::exchange(held[indexOf(event.place)], true);
        if (event.kind == Input::Kind::Release) held[indexOf(event.place)] = false;
        if (event.kind == Input::Kind::FocusGained) focused = true;
        if (event.kind == Input::Kind::FocusLost) {
            focused = false;
            held = {};
            capture(false);
        }
    }
};

Window::Window(Size size, WindowMode mode, const std::string& title, const RgbaImage& icon)
    : parts_(new Parts{.mode = mode, .windowedSize = size, .title = title, .icon = icon}) {
    parts_->open();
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
    if (mode.fullScreen != before.fullScreen) {
        if (mode.fullScreen) parts_->windowedSize = size();
        parts_->capture(false);
        parts_->open();
        parts_->reopened = true;
    } else if (mode.vsync != before.vsync && parts_->canSync) {
        parts_->window.setVerticalSyncEnabled(mode.vsync);
    }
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
    if (std::exchange(parts.reopened, false)) parts.releaseAll();
    pollEvents(parts.window, parts.gamepad, parts.pointer, parts.events);
    for (Input& event : parts.events) parts.follow(event);
    std::erase_if(parts.events, [&](const Input& event) {
        // A gamepad speaks to every window at once.
        return (parts.captured && event.kind == Input::Kind::Point) || (!parts.focused && isOnGamepad(event.key));
    });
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
