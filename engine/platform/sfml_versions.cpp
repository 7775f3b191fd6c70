#include "engine/platform/sfml_versions.hpp"

#include <SFML/Window/Event.hpp>
#include <bit>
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
constexpr bool kHasScancodes = true;

template <class KeyEvent>
Key scancodeOf(const KeyEvent& event, bool /*down*/, NativeWindow& /*native*/) {
    using enum Key;
    static constexpr std::array kFromOne{
        // clang-format off
        Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, None, None, None, None, None,
        Minus, Equal, LeftBracket, RightBracket, Backslash, Semicolon, Apostrophe, Grave, Comma, Period, Slash,
        // clang-format on
    };
    constexpr int kOne = static_cast<int>(sf::Keyboard::Scan::Num1);
    constexpr int kLast = static_cast<int>(sf::Keyboard::Scan::Slash);
    static_assert(kOne + kFromOne.size() == kLast + 1);
    if (event.scancode == sf::Keyboard::Scan::NonUsBackslash) return IsoBackslash;
    const int number = static_cast<int>(event.scancode);
    if (number < 0 || number > kLast) return None;
    return number < kOne ? keyAfter(A, number) : kFromOne[number - kOne];
}
#else
constexpr bool kHasScancodes = false;

Key scancodeOf(const sf::Event::KeyEvent& /*event*/, bool down, NativeWindow& native) {
    return native.takeScancode(down);
}
#endif

struct Translator {
    NativeWindow& native;
    Pixel& pointer;
    std::vector<Input>& events;

    void add(Input event) {
        event.pointer = pointer;
        events.push_back(event);
    }
    void press(Key key, bool down) { add(down ? pressOf(key) : releaseOf(key)); }
    template <class KeyEvent>
    void keyboard(const KeyEvent& event, bool down) {
        // Keys that do not type go by their meaning, so Caps Lock is Ctrl for a player who has made it so.
        const Key meaning = keyOf(event.code);
        const Key scancode = scancodeOf(event, down, native);
        add({.kind = down ? Input::Kind::Press : Input::Kind::Release,
             .place = scancode != Key::None || isTypingKey(meaning) ? scancode : meaning,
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
};

sf::Vector2u vectorOf(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

const std::uint8_t* bytesOf(const RgbaImage& image) {
    return reinterpret_cast<const std::uint8_t*>(image.values().data());
}

constexpr const char* kTextureTooLarge = "the graphics card cannot hold a frame of this size";

}  // namespace

bool sfmlHasScancodes() {
    return kHasScancodes;
}

bool isKeyDown(Key key) {
    for (int number = 0; number < static_cast<int>(sf::Keyboard::KeyCount); ++number) {
        const auto code = static_cast<sf::Keyboard::Key>(number);
        if (keyOf(code) == key && sf::Keyboard::isKeyPressed(code)) return true;
    }
    return false;
}

#if SFML_VERSION_MAJOR >= 3

void openWindow(sf::RenderWindow& window, Size size, const sf::String& title, const RgbaImage& icon) {
    window.create(sf::VideoMode(vectorOf(size)), title);
    window.setIcon(vectorOf(icon.size()), bytesOf(icon));
}

std::uintptr_t nativeHandleOf(const sf::Window& window) {
    return std::bit_cast<std::uintptr_t>(window.getNativeHandle());
}

void resizeTexture(sf::Texture& texture, Size size) {
    if (!texture.resize(vectorOf(size))) throw std::runtime_error(kTextureTooLarge);
}

void pollEvents(sf::Window& window, NativeWindow& native, Pixel& pointer, std::vector<Input>& events) {
    using From = sf::Event;
    Translator to{native, pointer, events};
    const auto pixelOf = [](sf::Vector2i at) { return Pixel{at.x, at.y}; };
    while (const std::optional<From> next = window.pollEvent()) {
        if (next->is<From::Closed>()) to.add({.kind = Input::Kind::Close});
        if (next->is<From::MouseEntered>()) to.add({.kind = Input::Kind::Enter});
        if (next->is<From::FocusLost>()) to.add({.kind = Input::Kind::FocusLost});
        if (next->is<From::FocusGained>()) to.add({.kind = Input::Kind::FocusGained});
        if (const auto* e = next->getIf<From::KeyPressed>()) to.keyboard(*e, true);
        if (const auto* e = next->getIf<From::KeyReleased>()) to.keyboard(*e, false);
        if (const auto* e = next->getIf<From::TextEntered>()) to.text(e->unicode);
        if (const auto* e = next->getIf<From::MouseMoved>()) to.point(pixelOf(e->position));
        if (const auto* e = next->getIf<From::MouseButtonPressed>()) to.mouse(e->button, pixelOf(e->position), true);
        if (const auto* e = next->getIf<From::MouseButtonReleased>()) to.mouse(e->button, pixelOf(e->position), false);
        if (const auto* e = next->getIf<From::MouseWheelScrolled>()) to.wheel(e->wheel, e->delta);
    }
}

#else

void openWindow(sf::RenderWindow& window, Size size, const sf::String& title, const RgbaImage& icon) {
    window.create(sf::VideoMode(size.width, size.height), title);
    window.setIcon(icon.width(), icon.height(), bytesOf(icon));
}

std::uintptr_t nativeHandleOf(const sf::Window& window) {
    return std::bit_cast<std::uintptr_t>(window.getSystemHandle());
}

void resizeTexture(sf::Texture& texture, Size size) {
    const sf::Vector2u sides = vectorOf(size);
    if (!texture.create(sides.x, sides.y)) throw std::runtime_error(kTextureTooLarge);
}

void pollEvents(sf::Window& window, NativeWindow& native, Pixel& pointer, std::vector<Input>& events) {
    using From = sf::Event;
    Translator to{native, pointer, events};
    for (From next{}; window.pollEvent(next);) {
        switch (next.type) {
            case From::Closed: to.add({.kind = Input::Kind::Close}); break;
            case From::MouseEntered: to.add({.kind = Input::Kind::Enter}); break;
            case From::LostFocus: to.add({.kind = Input::Kind::FocusLost}); break;
            case From::GainedFocus: to.add({.kind = Input::Kind::FocusGained}); break;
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
            default: break;
        }
    }
}

#endif

}  // namespace castellan
