#include "game/screens/settings/bindings.hpp"

#include <algorithm>

namespace castellan {

const InputActionInfo& infoOf(InputAction action) {
    using enum Key;
    static constexpr auto kActions = std::to_array<InputActionInfo>({
        {"forward", "Forward", {W, Up, LeftStickUp}},
        {"back", "Backward", {S, Down, LeftStickDown}},
        {"strafe-left", "Step left", {A, None, LeftStickLeft}},
        {"strafe-right", "Step right", {D, None, LeftStickRight}},
        {"turn-left", "Turn left", {Left, None, RightStickLeft}},
        {"turn-right", "Turn right", {Right, None, RightStickRight}},
        {"look-up", "Look up", {PageUp, None, RightStickUp}},
        {"look-down", "Look down", {PageDown, None, RightStickDown}},
        {"look-ahead", "Look ahead", {End, None, PadLeftClick}},
        {"run", "Run", {Shift, None, PadLeftTrigger}},
        {"fire", "Fire", {MouseLeft, Control, PadRightTrigger}},
        {"use", "Use", {E, Space, PadA}},
        {"weapon-1", "Weapon 1", {Num1, None, PadDown}},
        {"weapon-2", "Weapon 2", {Num2, None, PadLeft}},
        {"weapon-3", "Weapon 3", {Num3, None, PadUp}},
        {"weapon-4", "Weapon 4", {Num4, None, PadRight}},
        {"weapon-5", "Weapon 5", {Num5}},
        {"weapon-6", "Weapon 6", {Num6}},
        {"weapon-7", "Weapon 7", {Num7}},
        {"weapon-8", "Weapon 8", {Num8}},
        {"weapon-9", "Weapon 9", {Num9}},
        {"next-weapon", "Next weapon", {WheelDown, None, PadRightBumper}},
        {"previous-weapon", "Previous weapon", {WheelUp, None, PadLeftBumper}},
        {"map", "Map", {Tab, None, PadBack}},
        {"corner-map", "Corner map", {M, None, PadRightClick}},
        {"zoom-in", "Zoom map in", {Equal, NumpadPlus, PadY}},
        {"zoom-out", "Zoom map out", {Minus, NumpadMinus, PadX}},
        {"quick-save", "Quick save", {F5}},
        {"quick-load", "Quick load", {F9}},
        {"next-renderer", "Next renderer", {F2}},
        {"lab", "Renderer lab", {F3}},
        {"full-screen", "Full screen", {F11}},
        {"screenshot", "Screenshot", {F12}},
        {"menu", "Menu", {Escape, None, PadStart}},
    });
    static_assert(kActions.size() == kInputActionCount);
    return kActions[indexOf(action)];
}

Bindings::Bindings() {
    for (const InputAction action : kInputActions) keys_[indexOf(action)] = infoOf(action).defaults;
}

std::optional<InputAction> Bindings::actionOf(Key key) const {
    if (key == Key::None) return std::nullopt;
    for (const InputAction action : kInputActions) {
        if (std::ranges::count(keysOf(action), key) > 0) return action;
    }
    return std::nullopt;
}

void Bindings::bind(InputAction action, int slot, Key key) {
    for (KeySlots& slots : keys_) std::replace(slots.begin(), slots.end(), key, Key::None);
    keys_[indexOf(action)][slot] = key;
}

}  // namespace castellan
