#include "game/screens/context.hpp"

#include "engine/core/rng.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

std::string expanded(Rig& rig, std::string_view text) {
    std::string shown = "left over";
    expandKeyNames(rig.context(), text, shown);
    return shown;
}

}  // namespace

TEST_CASE("a text names the player's own keys") {
    Rig rig;
    rig.launch(titleScreen);
    Context& context = rig.context();
    const std::string text = "{key:move}; {key:turn}; {key:Use}{key:quick-save}; {key:[}";
    CHECK(expanded(rig, text) == "W, A, S and D; the mouse; EF5; [");

    context.keyboard.setLabel(Key::W, U'Z');
    context.keyboard.setLabel(Key::LeftBracket, U'Ü');
    context.settings.bindings.bind(InputAction::Use, 0, Key::MouseRight);
    context.settings.bindings.bind(InputAction::QuickSave, 0, Key::None);
    CHECK(expanded(rig, text) == "Z, A, S and D; the mouse; Mouse 2(no key); Ü");

    context.usingGamepad = true;
    CHECK(expanded(rig, "{key:move}; {key:turn}; {key:use}; {key:lab}") ==
          "the left stick; the right stick; Pad A; F3");
}

TEST_CASE("all other text shows as it was typed") {
    Rig rig;
    rig.launch(titleScreen);
    constexpr std::array kPieces{"{", "}", "{key:", "{use}", "{}", "%s", "{key:uze}", "é", "{{", "{0}", " "};
    Rng rng{5};
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (int count = rng.below(8); count > 0; --count) text += kPieces[rng.below(kPieces.size())];
        REQUIRE(expanded(rig, text) == text);
        REQUIRE(expanded(rig, text + "{key:map}" + text) == text + "Tab" + text);
    }
}

TEST_CASE("a map's text is drawn with the keys named") {
    const auto pictureWith = [](const std::string& text) {
        Rig rig;
        rig.play(mapText({"###", "#@X", "###"}, R"("legend": {"@": {"start": true, "text": ")" + text + R"("}},)"));
        rig.context().settings.bindings.bind(InputAction::Map, 0, Key::Home);
        rig.wait(0.5);
        rig.game().draw();
        return toRgba(rig.game().frame().view(), rig.game().palette());
    };
    const RgbaImage shown = pictureWith("Press {key:map}.");
    CHECK((shown == pictureWith("Press Home.")));
    CHECK((shown != pictureWith("Press Tab.")));
}

TEST_CASE("a key that cannot be bound says so, and another is awaited") {
    Rig rig;
    rig.launch(titleScreen);
    for (const char* row : {"Options", "Keys", "Fire"}) rig.choose(row);
    rig.press(Key::None);
    CHECK(holds(rig.context().notice, "cannot be bound"));
    rig.press(Key::IsoBackslash);
    CHECK(rig.context().settings.bindings.actionOf(Key::IsoBackslash) == InputAction::Fire);
}
