#pragma once

#include <array>

#include "engine/platform/key.hpp"

namespace castellan {

/// A PC's scancodes follow the rows of the keyboard, whatever the layout. None if the key does not type.
Key placeOfScancode(unsigned scancode);

/// What is printed on each key that types. A place is the key that a US keyboard has there, and that is the default.
class KeyboardLayout {
public:
    /// A label that would not show is ignored.
    void setLabel(Key place, char32_t label);

    /// For the player: on a French keyboard, Key::W is "Z". Valid while the layout is.
    std::string_view nameOf(Key place) const;
    /// Which key it is in a shortcut: the one printed on it, or else the one of its place, if no other key is that.
    Key shortcutAt(Key place) const;
    /// Where the key with this label is; the same place if there is none.
    Key placeOf(Key label) const;

private:
    std::array<std::array<char, 5>, kKeyCount> labels_{};  ///< UTF-8, ended by a zero.
};

}  // namespace castellan
