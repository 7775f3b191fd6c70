#include "engine/core/file_system.hpp"
#include "game/persist/records.hpp"
#include "game/screens/play/controls.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/sim/combat/sight.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a game adds up its levels, keeps each one's best, and ends with its credits") {
    Rig rig;
    rig.home.write("a.json", mapText({"####", "#@X#", "#$P#", "####"}));
    const Path campaign = rig.home.write(
        "campaign.json",
        R"({"name": "Twice", "credits": "All of us.", "levels": [{"map": "a.json"}, {"map": "a.json"}]})");
    rig.launch([&](Context& context) { return startCampaign(context, {{.campaignFile = absolutePath(campaign)}}); });
    rig.wait(3.2);
    rig.takeExit();
    CHECK(readRecords(rig.context().recordsFile()).at("Twice").at("a.json") == Record{3, 100, 0});
    rig.press(Key::F5);
    CHECK(readSave(slotFile(rig.context(), kQuickSave)).progress.totals == Totals{1, 3, {}, {0, 1, 1}});
    rig.wait(1.2);
    rig.takeExit();
    CHECK(rig.title() == "Credits");
    CHECK(readRecords(rig.context().recordsFile()).at("Twice").at("a.json").seconds == 1);
}

TEST_CASE("records of format 1 open") {
    const Records records = readRecords(Path(SAVE_SAMPLES) / "records-1.json");
    CHECK(records.at("The Castellan").at("01-gatehouse.json") == Record{95, 80, 33});
}

TEST_CASE("records that cannot be read are left as they are") {
    Rig rig;
    rig.play(mapText({"####", "#@X#", "####"}));
    const Path file = rig.home.write("records.json", "cut off");
    CHECK_THROWS_AS(enterRecord(file, "Any", rig.playing().world()), InputError);
    CHECK(readFile(file, kMebibyte) == "cut off");
}

TEST_CASE("a difficulty chosen in play changes blows at once, outlasts a save, and changes the garrison at a restart") {
    Rig rig;
    rig.play(mapText({"######", "#@X#h#", "######"}, R"("legend": {"h": {"thing": "guard", "difficulty": "hard"}},)"));
    rig.press(Key::Escape);
    rig.choose("Difficulty");
    rig.choose("Hard");
    rig.choose("Resume");
    rig.press(Key::F5);
    rig.press(Key::F9);
    CHECK(rig.playing().world().harshness == Difficulty::Hard);
    CHECK(rig.playing().world().actors.empty());
    rig.press(Key::Escape);
    rig.choose("Restart level");
    rig.choose("Restart level");
    CHECK(rig.playing().world().actors.size() == 1);
}

TEST_CASE("the dead are not offered a save") {
    Rig rig;
    rig.play(
        mapText({"####", "#@X#", "####"}, R"("areas": [{"x": 1, "y": 1, "width": 1, "height": 1, "damage": 1000}],)"));
    rig.wait(1);
    REQUIRE(rig.player().health <= 0);
    rig.press(Key::Escape);
    const std::vector<Row>& rows = rig.menu().rows();
    CHECK(std::ranges::count(rows, "Load game", &Row::label) == 1);
    CHECK(std::ranges::count(rows, "Save game", &Row::label) == 0);
}

TEST_CASE("a new weapon is taken in hand only if the player wants that") {
    Rig rig;
    rig.play(mapText({"######", "#@r..X", "######"}, R"("legend": {"r": {"thing": "repeater-pickup"}},)"));
    const bool switches = rig.context().settings.switchOnPickup = GENERATE(false, true);
    rig.holdFor(Key::W, 0.6);
    CHECK(rig.player().weapons.size() == 3);
    CHECK(rig.playing().world().definition(rig.player().weapon).name == (switches ? "repeater" : "pistol"));
}

TEST_CASE("aim help slows a stick over an enemy in view, and never a key") {
    Rig rig;
    const bool inView = GENERATE(false, true);
    rig.play(mapText({"#######", inView ? "#@...e#" : "#@.#.e#", "#X#####"}));
    CHECK(isAimOnEnemy(rig.playing().world()) == inView);

    const Settings settings;
    const auto turnBy = [&](const Input& input, bool isOnEnemy) {
        Controls controls(settings);
        controls.setAimOnEnemy(isOnEnemy);
        controls.handle(input);
        return controls.takeCommand().turn.signedRaw();
    };
    const KeySlots& keys = settings.bindings.keysOf(InputAction::TurnRight);
    const Input stick{.kind = Input::Kind::Tilt, .key = keys[kGamepadSlot], .place = keys[kGamepadSlot], .amount = 1};
    const Input key{.kind = Input::Kind::Press, .key = keys[0], .place = keys[0]};
    CHECK(turnBy(stick, true) > 0);
    CHECK(turnBy(stick, true) < turnBy(stick, false) / 2);
    CHECK(turnBy(key, true) == turnBy(key, false));
}

TEST_CASE("brightness lifts the shadows, and leaves black and white") {
    const Palette bright = withGamma(paletteOf(std::vector{rgb(0x000000), rgb(0x404040), rgb(0xffffff)}), 2);
    CHECK(bright.colours[0] == rgb(0x000000));
    CHECK(bright.colours[1] == rgb(0x808080));
    CHECK(bright.colours[2] == rgb(0xffffff));
}

}  // namespace castellan
