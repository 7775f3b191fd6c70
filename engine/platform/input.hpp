#pragma once

#include "engine/core/vec2.hpp"
#include "engine/platform/key.hpp"

namespace castellan {

/// Something that the user did.
struct Input {
    enum class Kind : std::uint8_t {
        Press,    ///< A wheel's notch is a press and a release; so is a stick that goes past half-way and back.
        Release,  ///< None comes for a key that is let go after FocusLost.
        Tilt,     ///< A stick or trigger `key` is now at `amount`, from 0 to 1.
        Text,     ///< `character` was typed. Never a control character.
        Point,    ///< The free pointer moved.
        Enter,    ///< The pointer came into the window.
        Look,     ///< The captured pointer moved right by `amount` pixels of the desktop, and up by `rise`.
        FocusLost,
        FocusGained,
        Close,
    };

    Kind kind = Kind::Press;
    Key key = Key::None;    ///< As KeyboardLayout::shortcutAt has it: for shortcuts such as Ctrl+Z.
    Key place = Key::None;  ///< By where it is on a US keyboard: for bindings such as WASD. None if it has no name.
    bool repeat = false;    ///< A press made by holding the key down.
    bool alt = false;
    char32_t character = 0;
    Pixel pointer;  ///< In every event, in pixels of the frame last presented. It may be outside that frame.
    float amount = 0;
    float rise = 0;

    constexpr bool isPress(Key which) const { return kind == Kind::Press && key == which; }
};

constexpr Input pressOf(Key key) {
    return {.kind = Input::Kind::Press, .key = key, .place = key};
}

constexpr Input releaseOf(Key key) {
    return {.kind = Input::Kind::Release, .key = key, .place = key};
}

}  // namespace castellan
