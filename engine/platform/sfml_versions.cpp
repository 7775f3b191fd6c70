#include "engine/platform/sfml_versions.hpp"

#include <SFML/Window/Event.hpp>
#include <stdexcept>

#include "engine/platform/window.hpp"

namespace castellan {
namespace {

// Versions rename SFML's keys but keep their numbers.
Key keyOf(sf::Keyboard::Key code) {
    using enum Key;
    static constexpr std::array kFromEscape{
        // clang-format off
        Escape, Control, Shift, Alt, System, Control, Shift, Alt, System, None,
        LeftBracket, RightBracket, Semicolon, Comma, Period, Apostrophe, Slash, Backslash, Grave, Equal, Minus,
        Space, Enter, Backspace, Tab, PageUp, PageDown, End, Home, Insert, Delete,
        NumpadPlus, NumpadMinus, NumpadMultiply, NumpadDivide, Left, Right, Up, Down,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, None, None, None, Pause,
        // clang-format on
    };
    constexpr int kEscape = static_cast<int>(sf::Keyboard::Key::Escape);
    static_assert(kEscape + kFromEscape.size() == sf::Keyboard::KeyCount);
    const int number = static_cast<int>(code);
    if (number < 0) return None;
    return number < kEscape ? keyAfter(A, number) : kFromEscape[number - kEscape];
}

#if SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 206
/// Layouts move only the keys that type.
template <class KeyEvent>
Key placeOf(const KeyEvent& event) {
    using enum Key;
    static constexpr std::array kFromOne{
        // clang-format off
        Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, Enter, Escape, Backspace, Tab, Space,
        Minus, Equal, LeftBracket, RightBracket, Backslash, Semicolon, Apostrophe, Grave, Comma, Period, Slash,
        // clang-format on
    };
    constexpr int kOne = static_cast<int>(sf::Keyboard::Scan::Num1);
    constexpr int kLast = static_cast<int>(sf::Keyboard::Scan::Slash);
    static_assert(kOne + kFromOne.size() == kLast + 1);
    const int number = static_cast<int>(event.scancode);
    if (number < 0 || number > kLast) return keyOf(event.code);
    return number < kOne ? keyAfter(A, number) : kFromOne[number - kOne];
}
#else
template <class KeyEvent>
Key placeOf(const KeyEvent& event) {
    return keyOf(event.code);
}
#endif

struct Translator {
    Gamepad& gamepad;
    Pixel& pointer;
    std::vector<Input>& events;

    void add(Input event) {
        event.pointer = pointer;
        events.push_back(event);
    }
    void press(Key key, bool down) { add(down ? pressOf(key) : releaseOf(key)); }
    template <class KeyEvent>
    void keyboard(const KeyEvent& event, bool down) {
        add({.kind = down ? Input::Kind::Press : Input::Kind::Release,
             .key = keyOf(event.code),
             .place = placeOf(event),
             .control = event.control,
             .shift = event.shift,
             .alt = event.alt});
    }
    void text(char32_t character) {
        const bool isControl = character < 32 || (character >= 127 && character < 160);
        if (!isControl) add({.kind = Input::Kind::Text, .character = character});
    }
    void point(Pixel at) {
        pointer = at;
        add({.kind = Input::Kind::Point});
    }
    void mouse(sf::Mouse::Button button, Pixel at, bool down) {
        pointer = at;
        press(keyAfter(Key::MouseLeft, static_cast<int>(button)), down);
    }
    void wheel(sf::Mouse::Wheel which, float notches) {
        if (static_cast<int>(which) != 0 || notches == 0) return;
        for (const bool down : {true, false}) press(notches > 0 ? Key::WheelUp : Key::WheelDown, down);
    }
    void axis(sf::Joystick::Axis which, float percent) {
        gamepad.move(static_cast<PadAxis>(which), percent / 100, events);
    }
};

sf::Vector2u vectorOf(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

const std::uint8_t* bytesOf(const RgbaImage& image) {
    return reinterpret_cast<const std::uint8_t*>(image.values().data());
}

/// 2.5.1 and 3.0 both get this sum wrong, which can leave the window off the edge of the screen.
void centre(sf::Window& window, Size size) {
    const Size desktop = desktopSize();
    window.setPosition({std::max(0, desktop.width - size.width) / 2, std::max(0, desktop.height - size.height) / 2});
}

constexpr const char* kTextureTooLarge = "the graphics card cannot hold a frame of this size";

}  // namespace

#if SFML_VERSION_MAJOR >= 3

void openWindow(sf::RenderWindow& window, Size size, bool fullScreen, const sf::String& title, const RgbaImage& icon) {
    window.create(fullScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(vectorOf(size)), title,
                  fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
    if (!fullScreen) centre(window, size);
    window.setIcon(vectorOf(icon.size()), bytesOf(icon));
}

Size desktopSize() {
    const sf::Vector2i size(sf::VideoMode::getDesktopMode().size);
    return {size.x, size.y};
}

void resizeTexture(sf::Texture& texture, Size size) {
    if (!texture.resize(vectorOf(size))) throw std::runtime_error(kTextureTooLarge);
}

void pollEvents(sf::Window& window, Gamepad& gamepad, Pixel& pointer, std::vector<Input>& events) {
    using From = sf::Event;
    Translator to{gamepad, pointer, events};
    const auto pixelOf = [](sf::Vector2i at) { return Pixel{at.x, at.y}; };
    while (const std::optional<From> next = window.pollEvent()) {
        if (next->is<From::Closed>()) to.add({.kind = Input::Kind::Close});
        if (next->is<From::FocusLost>()) to.add({.kind = Input::Kind::FocusLost});
        if (next->is<From::FocusGained>()) to.add({.kind = Input::Kind::FocusGained});
        if (next->is<From::JoystickDisconnected>()) gamepad.unplug(events);
        if (const auto* e = next->getIf<From::KeyPressed>()) to.keyboard(*e, true);
        if (const auto* e = next->getIf<From::KeyReleased>()) to.keyboard(*e, false);
        if (const auto* e = next->getIf<From::TextEntered>()) to.text(e->unicode);
        if (const auto* e = next->getIf<From::MouseMoved>()) to.point(pixelOf(e->position));
        if (const auto* e = next->getIf<From::MouseButtonPressed>()) to.mouse(e->button, pixelOf(e->position), true);
        if (const auto* e = next->getIf<From::MouseButtonReleased>()) to.mouse(e->button, pixelOf(e->position), false);
        if (const auto* e = next->getIf<From::MouseWheelScrolled>()) to.wheel(e->wheel, e->delta);
        if (const auto* e = next->getIf<From::JoystickButtonPressed>()) to.press(padButton(e->button), true);
        if (const auto* e = next->getIf<From::JoystickButtonReleased>()) to.press(padButton(e->button), false);
        if (const auto* e = next->getIf<From::JoystickMoved>()) to.axis(e->axis, e->position);
    }
}

#else

void openWindow(sf::RenderWindow& window, Size size, bool fullScreen, const sf::String& title, const RgbaImage& icon) {
    window.create(fullScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size.width, size.height), title,
                  fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
    if (!fullScreen) centre(window, size);
    window.setIcon(icon.width(), icon.height(), bytesOf(icon));
}

Size desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {static_cast<int>(mode.width), static_cast<int>(mode.height)};
}

void resizeTexture(sf::Texture& texture, Size size) {
    const sf::Vector2u sides = vectorOf(size);
    if (!texture.create(sides.x, sides.y)) throw std::runtime_error(kTextureTooLarge);
}

void pollEvents(sf::Window& window, Gamepad& gamepad, Pixel& pointer, std::vector<Input>& events) {
    using From = sf::Event;
    Translator to{gamepad, pointer, events};
    for (From next{}; window.pollEvent(next);) {
        switch (next.type) {
            case From::Closed: to.add({.kind = Input::Kind::Close}); break;
            case From::LostFocus: to.add({.kind = Input::Kind::FocusLost}); break;
            case From::GainedFocus: to.add({.kind = Input::Kind::FocusGained}); break;
            case From::JoystickDisconnected: gamepad.unplug(events); break;
            case From::KeyPressed:
            case From::KeyReleased: to.keyboard(next.key, next.type == From::KeyPressed); break;
            case From::TextEntered: to.text(next.text.unicode); break;
            case From::MouseMoved: to.point({next.mouseMove.x, next.mouseMove.y}); break;
            case From::MouseButtonPressed:
            case From::MouseButtonReleased:
                to.mouse(next.mouseButton.button, {next.mouseButton.x, next.mouseButton.y},
                         next.type == From::MouseButtonPressed);
                break;
            case From::MouseWheelScrolled: to.wheel(next.mouseWheelScroll.wheel, next.mouseWheelScroll.delta); break;
            case From::JoystickButtonPressed:
            case From::JoystickButtonReleased:
                to.press(padButton(next.joystickButton.button), next.type == From::JoystickButtonPressed);
                break;
            case From::JoystickMoved: to.axis(next.joystickMove.axis, next.joystickMove.position); break;
            default: break;
        }
    }
}

#endif

}  // namespace castellan
