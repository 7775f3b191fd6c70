#pragma once

#include <array>

#include "engine/platform/key.hpp"

namespace castellan {

/// What a key can be bound to.
enum class InputAction : std::uint8_t {
    // clang-format off
    Forward, Back, StrafeLeft, StrafeRight, TurnLeft, TurnRight, LookUp, LookDown, LookAhead, Run, Fire, Use,
    Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7, Weapon8, Weapon9, NextWeapon, PreviousWeapon,
    Map, CornerMap, ZoomIn, ZoomOut, QuickSave, QuickLoad, NextRenderer, Lab, FullScreen, Screenshot, Menu,
    // clang-format on
};

constexpr int indexOf(InputAction action) {
    return static_cast<int>(action);
}

inline constexpr int kInputActionCount = indexOf(InputAction::Menu) + 1;
inline constexpr auto kInputActions = [] {
    std::array<InputAction, kInputActionCount> all{};
    for (int index = 0; index < kInputActionCount; ++index) all[index] = static_cast<InputAction>(index);
    return all;
}();

/// Two places for the keyboard or mouse, then one for a gamepad.
using KeySlots = std::array<Key, 3>;
inline constexpr int kGamepadSlot = 2;

struct InputActionInfo {
    std::string_view name;  ///< In the settings file.
    std::string_view label;
    KeySlots defaults;
};

const InputActionInfo& infoOf(InputAction action);

/// No key has two actions.
class Bindings {
public:
    Bindings();

    const KeySlots& keysOf(InputAction action) const { return keys_[indexOf(action)]; }
    std::optional<InputAction> actionOf(Key key) const;
    /// Takes the key from wherever else it is. Key::None empties the slot.
    void bind(InputAction action, int slot, Key key);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<KeySlots, kInputActionCount> keys_{};
};

}  // namespace castellan
