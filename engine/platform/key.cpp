#include "engine/platform/key.hpp"

#include <array>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr auto kNames = std::to_array<std::string_view>({
    // clang-format off
    "None",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "-", "=", "[", "]", ";", "'", ",", ".", "/", "\\", "`", "ISO \\",
    "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Esc", "Enter", "Space", "Tab", "Backspace", "Insert", "Delete", "Home", "End", "Page Up", "Page Down", "Pause",
    "Left", "Right", "Up", "Down", "Shift", "Ctrl", "Alt", "System",
    "Num +", "Num -", "Num *", "Num /",
    "Mouse 1", "Mouse 2", "Mouse 3", "Mouse 4", "Mouse 5", "Wheel Up", "Wheel Down",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad Back", "Pad Start", "Pad Guide", "Pad L3", "Pad R3",
    "Pad Left", "Pad Right", "Pad Up", "Pad Down", "Pad LT", "Pad RT",
    "LS Left", "LS Right", "LS Up", "LS Down", "RS Left", "RS Right", "RS Up", "RS Down",
    // clang-format on
});
static_assert(kNames.size() == kKeyCount);

}  // namespace

std::string_view nameOf(Key key) {
    return kNames[indexOf(key)];
}

std::optional<Key> keyNamed(std::string_view name) {
    const std::string wanted = lowerCase(name);
    for (int index = 0; index < kKeyCount; ++index) {
        if (lowerCase(kNames[index]) == wanted) return static_cast<Key>(index);
    }
    return std::nullopt;
}

}  // namespace castellan
