#include "engine/core/rng.hpp"
#include "engine/platform/window.hpp"
#include "game/screens/settings/settings_file.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("whatever is chosen and bound is there in the next run") {
    const ScratchFolder home;
    Rng rng{3};
    Settings settings;
    for (int round = 0; round < 40; ++round) {
        for (const Option& option : allOptions()) adjust(settings, option, rng.chance(1, 2) ? 1 : -1);
        const auto key = static_cast<Key>(rng.below(kKeyCount));
        settings.bindings.bind(static_cast<InputAction>(rng.below(kInputActionCount)),
                               isOnGamepad(key) ? kGamepadSlot : rng.below(2), key);
        SettingsFile(home / "new/settings.json").store(settings);

        const SettingsFile read(home / "new/settings.json");
        REQUIRE(read.problems().empty());
        REQUIRE((read.settings() == settings));
    }
}

TEST_CASE("settings of format 1 are understood, as an editor might leave them") {
    const ScratchFolder home;
    const SettingsFile file(home.write("settings.json",
                                       "\xEF\xBB\xBF{\"format\": 1, // mine\r\n"
                                       R"("renderer": "Fixed", "lines": 400.0, "full-screen": true, "fov": 0,
        "status-bar": "minimal", "music-volume": 0, "keys": {"fire": ["pad x", "mouse 4"], "run": ["None", "W"]}})"));
    Settings expected{.renderer = 1, .lines = 400, .fullScreen = true, .statusBar = 1, .musicPercent = 0};
    CHECK(file.problems().empty());
    CHECK(file.settings().bindings.keysOf(InputAction::Fire) == KeySlots{Key::MouseBack, Key::None, Key::PadX});
    CHECK(file.settings().bindings.actionOf(Key::W) == InputAction::Run);
    expected.bindings = file.settings().bindings;
    CHECK((file.settings() == expected));
}

TEST_CASE("damaged settings fall back to defaults, are complained of once, and the file is kept") {
    const std::string text = GENERATE("", "{\"vsync\": fal", "[1]", "{\"fov\": 900}", "{\"renderer\": 3}",
                                      R"({"keys": {"fire": ["Hyper"]}})", R"({"keys": {"use": ["A", "B", "C"]}})");
    const ScratchFolder home;
    SettingsFile file(home.write("settings.json", text));
    CHECK((file.settings() == Settings{}));
    CHECK(holds(describe(file.problems().at(0)), "settings.json:1:"));

    file.store(file.settings());
    CHECK(SettingsFile(home / "settings.json").problems().empty());
    file.store({.vsync = false});
    CHECK(readFile(home / "settings.json.damaged", kMebibyte) == text);
    CHECK(!SettingsFile(home / "settings.json").settings().vsync);
}

TEST_CASE("a newer game's settings are left untouched") {
    const ScratchFolder home;
    const std::string text = GENERATE(R"({"format": 2})", R"({"fov": 1, "fov": 2, "format": 2})");
    SettingsFile file(home.write("settings.json", text));
    file.store({.vsync = false});
    CHECK(!file.problems().empty());
    CHECK(readFile(home / "settings.json", kMebibyte) == text);
}

TEST_CASE("no key is bound twice by default") {
    const Bindings bindings;
    for (int index = 0; index < kInputActionCount; ++index) {
        const auto action = static_cast<InputAction>(index);
        for (const Key key : bindings.keysOf(action)) CHECK((key == Key::None || bindings.actionOf(key) == action));
    }
}

TEST_CASE("a misspelt setting is warned of, and stays in the file") {
    const ScratchFolder home;
    const Path path = home.write("settings.json", R"({"fov": 90, "music_volume": [1, /* or */ 2],
        "keys": {"fier": ["F"], "use": ["G"]}})");
    for (const bool vsync : {false, true}) {
        SettingsFile file(path);
        REQUIRE(file.problems().size() == 2);
        CHECK(holds(describe(file.problems()[0]), "warning"));
        CHECK(holds(describe(file.problems()[0]), "did you mean \"music-volume\""));
        CHECK(holds(describe(file.problems()[1]), "did you mean \"fire\""));
        CHECK(file.settings().fovDegrees == 90);
        Settings changed = file.settings();
        changed.vsync = vsync;
        file.store(changed);
    }
    CHECK(holds(readFile(path, kMebibyte), R"("music_volume": [1, /* or */ 2])"));
    CHECK(holds(readFile(path, kMebibyte), R"("fier": ["F"])"));
    CHECK(!std::filesystem::exists(home / "settings.json.damaged"));

    std::string mended = readFile(path, kMebibyte);
    mended.replace(mended.find("music_volume"), mended.find("2]") + 2 - mended.find("music_volume"),
                   "music-volume\": 5");
    mended.replace(mended.find("fier"), 4, "fire");
    const SettingsFile file(home.write("settings.json", mended));
    CHECK(file.problems().empty());
    CHECK(file.settings().musicPercent == 5);
    CHECK(file.settings().bindings.actionOf(Key::F) == InputAction::Fire);
}

TEST_CASE("two running games do not undo each other's settings") {
    const ScratchFolder home;
    const Path path = home / "settings.json";
    std::array games{SettingsFile(path), SettingsFile(path)};
    Settings expected;
    Rng rng{7};
    for (int round = 0; round < 60; ++round) {
        SettingsFile& game = games[rng.below(2)];
        const Option& option = allOptions()[rng.below(static_cast<int>(allOptions().size()))];
        Settings changed = game.settings();
        adjust(changed, option, 1);
        if (changed == game.settings()) continue;
        if (option.toggle != nullptr) expected.*option.toggle = changed.*option.toggle;
        if (option.number != nullptr) expected.*option.number = changed.*option.number;
        game.store(changed);
        REQUIRE((SettingsFile(path).settings() == expected));
    }
    for (const auto& [game, action, key] : {std::tuple{0, InputAction::Use, Key::F}, {1, InputAction::Run, Key::Q}}) {
        Settings changed = games[game].settings();
        changed.bindings.bind(action, 0, key);
        expected.bindings.bind(action, 0, key);
        games[game].store(changed);
    }
    CHECK((SettingsFile(path).settings() == expected));
}

TEST_CASE("what is written to the file while the game runs is not lost") {
    const ScratchFolder home;
    SettingsFile file(home / "settings.json");
    const std::string text = GENERATE(R"({"format": 2})", R"({"fov": 9)");
    home.write("settings.json", text);
    file.store({.vsync = false});
    CHECK(readFile(home / (holds(text, "format") ? "settings.json" : "settings.json.damaged"), kMebibyte) == text);
}

TEST_CASE("the bindings of version 0.1 stay on the keys that the player chose") {
    const ScratchFolder home;
    KeyboardLayout french;
    for (const auto& [place, label] : {std::pair{Key::Q, U'A'}, {Key::A, U'Q'}, {Key::W, U'Z'}, {Key::Z, U'W'}}) {
        french.setLabel(place, label);
    }
    const Path path = home.write("settings.json", R"({"format": 1, "keys": {"forward": ["Z", "Up", "LS Up"],
        "strafe-left": ["A", "None", "LS Left"], "fire": ["Mouse 1", "Ctrl", "Pad RB"], "next-weapon": ["Wheel Down", "None", "None"]}})");
    SettingsFile file(path, french);
    Settings settings = file.settings();
    CHECK(settings.bindings.keysOf(InputAction::Forward)[0] == (sfmlHasScancodes() ? Key::Z : Key::W));
    CHECK(settings.bindings.actionOf(Key::A) == InputAction::StrafeLeft);
    CHECK(settings.bindings.actionOf(Key::PadRightBumper) == InputAction::Fire);

    settings.bindings.bind(InputAction::Use, 0, Key::Q);
    file.store(settings);
    CHECK((SettingsFile(path, french).settings() == settings));
}
