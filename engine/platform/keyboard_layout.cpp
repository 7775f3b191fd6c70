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
