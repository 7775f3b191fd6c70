#include <thread>

#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/allocation_count.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

/// A hunter that never hurts or dies, and a name too long for a short string.
const std::string kArena = mapText({"#X######", "#@....e#", "#..$...#", "########"}, R"(
    "name": "The hall of the thousand gears, by the long stair under the north tower",
    "kit": {"weapons": ["gatling"], "ammo": 99}, "par": 60,
    "definitions": {"guard": {"health": 10000, "accuracy": 0}},)");

/// In frames as the main loop runs them, after the first few, in which lists find their size and sounds are read.
int allocationsWhenSteady(Rig& rig, double settlingSeconds = 0.1, float mousePixels = 0) {
    constexpr int kFramesPerSecond = 30;
    const auto run = [&](double seconds) {
        for (int frame = 0; frame < seconds * kFramesPerSecond; ++frame) {
            rig.send({.kind = Input::Kind::Look, .amount = mousePixels});
            rig.send({.kind = Input::Kind::Point, .pointer = {0, frame}});
            rig.game().update(1.0 / kFramesPerSecond);
            rig.game().draw();
            rig.game().windowTitle();
        }
    };
    run(settlingSeconds);
    // So that the frames include a look at the level's files.
    std::this_thread::sleep_for(FileWatcher::kInterval);
    const int before = allocationCount();
    run(1);
    return allocationCount() - before;
}

}  // namespace

TEST_CASE("a steady frame of play allocates nothing") {
    Rig rig;
    rig.play(kArena);
    rig.context().settings.cornerMap = true;
    rig.context().notify("A notice that is too long for a short string");

    SECTION("in a running fight") {
        for (const Key key : {Key::W, Key::Control}) rig.send(pressOf(key));
        CHECK(allocationsWhenSteady(rig, 5, 60) == 0);
        CHECK(rig.playing().world().actors[0].mind == Actor::Mind::Hunting);
        CHECK(rig.player().ammo > 0);
    }
    SECTION("under each key that changes the view") {
        for (const Key key : {Key::F2, Key::F2, Key::F2, Key::Tab}) {
            rig.press(key);
            CHECK(allocationsWhenSteady(rig) == 0);
        }
    }
    SECTION("in the menus over it") {
        rig.press(Key::Escape);
        for (const char* label : {"Save game", "Load game", "Quit"}) {
            rig.choose(label);
            CHECK(allocationsWhenSteady(rig) == 0);
            rig.press(Key::Escape);
        }
    }
    SECTION("or at its end") {
        rig.holdFor(Key::Left, 90 / 140.0);
        rig.press(Key::E);
        rig.wait(1);
        REQUIRE(rig.title() == "Level complete");
        CHECK(allocationsWhenSteady(rig) == 0);
    }
}

TEST_CASE("a steady frame of the title or of the options allocates nothing") {
    Rig rig;
    rig.launch(titleScreen);
    CHECK(allocationsWhenSteady(rig) == 0);
    rig.choose("Options");
    for (const char* page : {"Video", "Game", "Sound", "Controls", "Keys"}) {
        rig.choose(page);
        CHECK(allocationsWhenSteady(rig) == 0);
        rig.press(Key::Escape);
    }
}
