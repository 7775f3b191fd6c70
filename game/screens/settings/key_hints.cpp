#include <algorithm>

#include "engine/core/text.hpp"
#include "game/screens/context.hpp"

namespace castellan {
namespace {

Key keyInUse(const Context& context, InputAction action) {
    const KeySlots& keys = context.settings.bindings.keysOf(action);
    for (const int slot : {context.usingGamepad ? kGamepadSlot : 0, 0, 1}) {
        if (keys[slot] != Key::None) return keys[slot];
    }
    return keys[kGamepadSlot];
}

/// The stick that all the actions are on, if there is one.
std::optional<ShortText> stickOf(const Context& context, std::initializer_list<InputAction> actions) {
    const auto allAmong = [&](Key first, Key last) {
        return std::ranges::all_of(actions, [&](InputAction action) {
            return keyInUse(context, action) >= first && keyInUse(context, action) <= last;
        });
    };
    if (allAmong(Key::LeftStickLeft, Key::LeftStickDown)) return "the left stick";
    if (allAmong(Key::RightStickLeft, Key::RightStickDown)) return "the right stick";
    return std::nullopt;
}

std::optional<ShortText> wordsFor(const Context& context, std::string_view name) {
    using enum InputAction;
    const auto key = [&](InputAction action) { return keyNameFor(context, action); };
    const std::string wanted = lowerCase(name);
    if (wanted == "move") {
        return stickOf(context, {Forward, StrafeLeft, Back, StrafeRight})
            .value_or(shortText("{}, {}, {} and {}", key(Forward), key(StrafeLeft), key(Back), key(StrafeRight)));
    }
    if (wanted == "turn") {
        if (!context.usingGamepad) return "the mouse";
        return stickOf(context, {TurnLeft, TurnRight}).value_or(shortText("{} and {}", key(TurnLeft), key(TurnRight)));
    }
    for (const InputAction action : kInputActions) {
        if (infoOf(action).name == wanted) return key(action);
    }
    if (const std::optional<Key> place = keyNamed(name)) return context.keyboard.nameOf(*place);
    return std::nullopt;
}

}  // namespace

std::string_view keyNameFor(const Context& context, InputAction action) {
    const Key key = keyInUse(context, action);
    return key == Key::None ? "(no key)" : context.keyboard.nameOf(key);
}

void expandKeyNames(const Context& context, std::string_view text, std::string& shown) {
    constexpr std::string_view kOpening = "{key:";
    constexpr std::size_t kLongestName = 24;
    shown.clear();
    for (std::size_t at = text.find(kOpening); at != std::string_view::npos; at = text.find(kOpening)) {
        shown += text.substr(0, at);
        text.remove_prefix(at + kOpening.size());
        const std::size_t end = text.substr(0, kLongestName).find('}');
        const auto words = end == std::string_view::npos ? std::nullopt : wordsFor(context, text.substr(0, end));
        shown += words ? words->view() : kOpening;
        if (words) text.remove_prefix(end + 1);
    }
    shown += text;
}

}  // namespace castellan
