#include "engine/platform/keyboard_layout.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("every key is found again by its name") {
    for (int index = 0; index < kKeyCount; ++index) {
        const auto key = static_cast<Key>(index);
        REQUIRE(keyNamed(nameOf(key)) == key);
        REQUIRE(KeyboardLayout().shortcutAt(key) == key);
    }
    CHECK(keyNamed("page up") == Key::PageUp);
    CHECK(keyNamed("Mouse 4") == Key::MouseBack);
    CHECK(keyNamed("`") == Key::Grave);
    CHECK(!keyNamed("Any"));
}

TEST_CASE("a shortcut goes by a key's Latin letter, and otherwise by its place") {
    KeyboardLayout layout;
    SECTION("German") {
        layout.setLabel(Key::Y, U'Z');
        layout.setLabel(Key::Z, U'Y');
        layout.setLabel(Key::Slash, U'-');
        layout.setLabel(Key::Minus, U'ß');
        CHECK(layout.shortcutAt(Key::Y) == Key::Z);
        CHECK(layout.placeOf(Key::Z) == Key::Y);
        CHECK(layout.shortcutAt(Key::Slash) == Key::Minus);
        CHECK(layout.shortcutAt(Key::Minus) == Key::None);
    }
    SECTION("Russian") {
        layout.setLabel(Key::S, U'Ы');
        CHECK(layout.nameOf(Key::S) == "Ы");
        CHECK(layout.shortcutAt(Key::S) == Key::S);
        CHECK(layout.placeOf(Key::S) == Key::S);
    }
    CHECK(layout.nameOf(Key::PageUp) == "Page Up");
}
