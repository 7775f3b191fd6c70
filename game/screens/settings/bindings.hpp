#pragma once

#include <array>

#include "engine/platform/key.hpp"

namespace castellan {

/// What a key can be bound to.
enum class Intent : std::uint8_t {
    // clang-format off
    Forward, Back, StrafeLeft, StrafeRight, TurnLeft, TurnRight, Run, Fire, Use,
    Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7, Weapon8, Weapon9, NextWeapon, PreviousWeapon,
    Map, CornerMap, ZoomIn, ZoomOut, QuickSave, QuickLoad, NextRenderer, Lab, FullScreen, Screenshot, Menu,
    // clang-format on
};

constexpr int indexOf(Intent intent) {
    return static_cast<int>(intent);
}

inline constexpr int kIntentCount = indexOf(Intent::Menu) + 1;

/// Two places for the keyboard or mouse, then one for a gamepad.
using KeySlots = std::array<Key, 3>;
inline constexpr int kGamepadSlot = 2;

struct IntentInfo {
    std::string_view name;  ///< In the settings file.
    std::string_view label;
    KeySlots defaults;
};

const IntentInfo& infoOf(Intent intent);

/// No key has two intents.
class Bindings {
public:
    Bindings();

    const KeySlots& keysOf(Intent intent) const { return keys_[indexOf(intent)]; }
    std::optional<Intent> intentOf(Key key) const;
    /// Takes the key from wherever else it is. Key::None empties the slot.
    void bind(Intent intent, int slot, Key key);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<KeySlots, kIntentCount> keys_{};
};

/// For prompts: the name of the intent's key on the device in use, or failing that on the other.
std::string_view keyNameFor(const Bindings& bindings, Intent intent, bool gamepad);

}  // namespace castellan
