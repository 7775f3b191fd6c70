// The whole game, played at random. In the sanitize build, whatever leaks is reported when the program ends.

#include <fmt/core.h>

#include <array>
#include <thread>

#include "engine/core/rng.hpp"
#include "game/persist/world_json.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

#if SANITIZED
#include <sanitizer/allocator_interface.h>
#endif

using namespace castellan;

namespace {

constexpr int kSecondsALevel = 30;

/// The start faces the exit, so a level ends with a load of its start and one key.
std::string levelText(int edits) {
    return mapText({"##X#######", "#.@.$.#e.#", "#.g...D..#", "#..b..#.e#", "##P##G####", "#........#", "##########"},
                   fmt::format(R"("par": {}, "lighting": {{"ambient": 0.7}}, "music": "march",
        "kit": {{"weapons": ["pistol", "gatling"], "ammo": 99, "health": 100}},
        "legend": {{"@": {{"start": true, "angle": "north"}}, "b": {{"mesh": "chrome-key", "spin": 90, "light": 3}}}},)",
                               edits + 1));
}

void startCampaign(Rig& rig) {
    rig.home.write("data/campaigns/level.json", levelText(0));
    std::string levels = R"({"map": "level.json"})";
    for (int level = 0; level < 500; ++level) levels += R"(, {"map": "level.json"})";
    rig.home.write("data/campaigns/long.json", R"({"name": "Long", "levels": [)" + levels + "]}");
    rig.launch(titleScreen);
    rig.choose("New game");
    rig.choose("Long");
    rig.choose("Easy");
}

void playAtRandom(Rig& rig, Rng& rng, int seconds) {
    constexpr std::array kHeld{Key::W, Key::W, Key::A, Key::D, Key::Left, Key::Right, Key::Control};
    for (int second = 0; second < seconds; ++second) {
        if (rig.playing().world().outcome != Outcome::Playing) rig.press(Key::F9);
        // The exit is north of the top row.
        if (cellAt(rig.player().position).y > 1) rig.press(Key::E);
        rig.holdFor(kHeld[rng.below(kHeld.size())], 1);
    }
}

void playLevel(Rig& rig, Rng& rng, int number) {
    rig.press(Key::F5);
    const std::string saved = stateHash(rig.playing().world());
    playAtRandom(rig, rng, kSecondsALevel / 2);
    rig.press(Key::F2);
    rig.game().draw();

    const auto before = rig.playing().world().level;
    rig.home.write("data/campaigns/level.json", levelText(number + 1));
    // Files are watched by the clock.
    for (int look = 0; look < 1000 && rig.playing().world().level == before; ++look) {
        std::this_thread::sleep_for(FileWatcher::kInterval);
        rig.game().update(0);
    }
    CHECK(rig.playing().world().level->parSeconds == number + 2);
    playAtRandom(rig, rng, kSecondsALevel / 2);

    rig.press(Key::F9);
    CHECK(stateHash(rig.playing().world()) == saved);
    rig.takeExit();
    CHECK(rig.playing().world().tick == 0);
}

void playFor(int minutes) {
    Rig rig;
    Rng rng{1};
    startCampaign(rig);
    const int half = minutes * 60 / kSecondsALevel / 2;
    for (int level = 0; level < half; ++level) playLevel(rig, rng, level);
#if SANITIZED
    const std::size_t halfWay = __sanitizer_get_current_allocated_bytes();
    for (int level = half; level < 2 * half; ++level) playLevel(rig, rng, level);
    CHECK(__sanitizer_get_current_allocated_bytes() <= halfWay + kMebibyte);
#endif
}

}  // namespace

TEST_CASE("long play changes level, saves and reloads, and under the sanitizer keeps no memory") {
    playFor(4);
}

#if SANITIZED
TEST_CASE("an hour of play keeps no memory", "[.hour]") {
    playFor(60);
}
#endif
