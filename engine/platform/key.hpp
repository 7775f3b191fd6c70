#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace castellan {

/// Anything that can be pressed: on the keyboard, then on the mouse, then on a gamepad.
enum class Key : std::uint8_t {
    // clang-format off
    None,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Minus, Equal, LeftBracket, RightBracket, Semicolon, Apostrophe, Comma, Period, Slash, Backslash, Grave,
    IsoBackslash,  // Beside the left Shift, on keyboards outside the US.
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Escape, Enter, Space, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Pause,
    Left, Right, Up, Down, Shift, Control, Alt, System,
    NumpadPlus, NumpadMinus, NumpadMultiply, NumpadDivide,

    MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward, WheelUp, WheelDown,

    PadA, PadB, PadX, PadY, PadLeftBumper, PadRightBumper, PadBack, PadStart, PadGuide, PadLeftClick, PadRightClick,
    PadLeft, PadRight, PadUp, PadDown, PadLeftTrigger, PadRightTrigger,
    LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown,
    RightStickLeft, RightStickRight, RightStickUp, RightStickDown,
    // clang-format on
};

constexpr int indexOf(Key key) {
    return static_cast<int>(key);
}

inline constexpr int kKeyCount = indexOf(Key::RightStickDown) + 1;

/// For runs such as letters and digits: keyAfter(Key::F1, 2) is F3.
constexpr Key keyAfter(Key first, int steps) {
    return static_cast<Key>(indexOf(first) + steps);
}

/// Those that layouts move about.
constexpr bool isTypingKey(Key key) {
    return key >= Key::A && key <= Key::IsoBackslash;
}

constexpr bool isOnMouse(Key key) {
    return key >= Key::MouseLeft && key < Key::PadA;
}

constexpr bool isOnGamepad(Key key) {
    return key >= Key::PadA;
}

/// Triggers and sticks, which may be pressed part of the way.
constexpr bool isAnalogue(Key key) {
    return key >= Key::PadLeftTrigger;
}

/// As settings store it: "Page Up".
std::string_view nameOf(Key key);

/// In any letter case.
std::optional<Key> keyNamed(std::string_view name);

}  // namespace castellan
