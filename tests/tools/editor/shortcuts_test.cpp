#include <set>

#include "tests/support/catch.hpp"
#include "tools/editor/panels/view_panel.hpp"

using namespace castellan;

TEST_CASE("in any layout, each plain shortcut has a key of its own that does not move the camera") {
    // What is printed from Key::A to Key::Z, and then on Key::Semicolon: US, French, Dvorak, Colemak and Russian.
    const std::u32string labels =
        GENERATE(U"ABCDEFGHIJKLMNOPQRSTUVWXYZ;", U"QBCDEFGHIJKL,NOPARSTUVZXYWM", U"AXJE.UIDCHTNMBRL'POYGK,QF;S",
                 U"ABCSFTDHUNEIMKY;QPRGLVWXJZO", U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯЖ");
    KeyboardLayout keyboard;
    for (int letter = 0; letter < 26; ++letter) keyboard.setLabel(keyAfter(Key::A, letter), labels[letter]);
    keyboard.setLabel(Key::Semicolon, labels.back());
    if (labels[1] == U'X') {
        for (const auto& [place, label] : {std::pair{Key::Comma, U'W'}, {Key::Period, U'V'}, {Key::Slash, U'Z'}}) {
            keyboard.setLabel(place, label);
        }
    }

    std::set<Key> places{Key::W, Key::A, Key::S, Key::D};
    for (const char letter : std::string_view("BCEFHIKLMPRTVXYZ")) {
        CAPTURE(letter);
        const Key shortcut = editor::clearOfCamera(keyAfter(Key::A, letter - 'A'), keyboard);
        CHECK(keyboard.shortcutAt(keyboard.placeOf(shortcut)) == shortcut);
        CHECK(places.insert(keyboard.placeOf(shortcut)).second);
    }
}
