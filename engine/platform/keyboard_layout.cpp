#include "engine/platform/keyboard_layout.hpp"

#include "engine/core/text.hpp"

namespace castellan {
namespace {

template <class Wanted>
std::optional<Key> findTypingKey(Wanted wanted) {
    for (Key key = Key::A; isTypingKey(key); key = keyAfter(key, 1)) {
        if (wanted(key)) return key;
    }
    return std::nullopt;
}

}  // namespace

Key placeOfScancode(unsigned scancode) {
    using enum Key;
    constexpr unsigned kFirst = 2;
    constexpr unsigned kBesideLeftShift = 86;
    static constexpr std::array kRows{
        // clang-format off
        Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, Minus, Equal, None,
        None, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, None,
        None, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Grave,
        None, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash,
        // clang-format on
    };
    if (scancode == kBesideLeftShift) return IsoBackslash;
    return scancode >= kFirst && scancode < kFirst + kRows.size() ? kRows[scancode - kFirst] : None;
}

void KeyboardLayout::setLabel(Key place, char32_t label) {
    auto& bytes = labels_[indexOf(place)];
    bytes = {};
    if (label > U' ') toUtf8(label).copy(bytes.data(), bytes.size() - 1);
}

std::string_view KeyboardLayout::nameOf(Key place) const {
    const std::string_view label = labels_[indexOf(place)].data();
    return label.empty() ? castellan::nameOf(place) : label;
}

Key KeyboardLayout::shortcutAt(Key place) const {
    if (!isTypingKey(place)) return place;
    const auto printed = findTypingKey([&](Key key) { return castellan::nameOf(key) == nameOf(place); });
    return printed.value_or(placeOf(place) == place ? place : Key::None);
}

Key KeyboardLayout::placeOf(Key label) const {
    return findTypingKey([&](Key place) { return nameOf(place) == castellan::nameOf(label); }).value_or(label);
}

}  // namespace castellan
