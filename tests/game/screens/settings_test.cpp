#include "engine/core/rng.hpp"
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
