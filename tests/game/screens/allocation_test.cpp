#include <thread>

#include "engine/core/system.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/playtest.hpp"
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

/// The sound library allocates for each sound that it plays.
void silence(Rig& rig) {
    rig.context().settings.soundPercent = 0;
    rig.context().audio.stopMusic();
}

/// In frames as the main loop runs them.
int allocationsIn(Rig& rig, double seconds, int framesPerSecond, float mousePixels = 0) {
    const int before = allocationCount();
    for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
        rig.send({.kind = Input::Kind::Look, .amount = mousePixels});
        rig.send({.kind = Input::Kind::Point, .pointer = {0, frame}});
        rig.game().update(1.0 / framesPerSecond);
        rig.game().draw();
        rig.game().windowTitle();
    }
    return allocationCount() - before;
}

/// After the first frames, in which buffers find their size and changed settings are stored.
int allocationsWhenSteady(Rig& rig, float mousePixels = 0) {
    silence(rig);
    allocationsIn(rig, 1, 4);
    // So that the frames include a look at the level's files.
    std::this_thread::sleep_for(FileWatcher::kInterval);
    return allocationsIn(rig, 3, 10, mousePixels);
}

}  // namespace

TEST_CASE("playing and drawing a whole level allocates nothing") {
    const Demo demo = readDemo(builtInFolder() / "data" / "attract.demo");
    Rig rig;
    rig.launch([&](Context& context) { return watchDemo(context, demo, {}); });
    rig.context().settings.cornerMap = true;
    silence(rig);
    rig.wait(1);  // For the settings to be stored.
    const World& world = dynamic_cast<PlayScreen&>(rig.game().top()).world();

    rig.game().draw();
    const int before = allocationCount();
    for (std::size_t tick = world.tick; tick < demo.commands.size(); tick += kTicksPerSecond / 5) {
        rig.wait(0.2);
        rig.game().draw();
    }
    const int made = allocationCount() - before;
    CHECK(made == 0);
    CHECK(world.finished());
    CHECK(world.found.kills > 10);
}

TEST_CASE("a frame of play allocates nothing") {
    Rig rig;
    rig.play(kArena);
    rig.context().settings.cornerMap = true;
    rig.context().notify("A notice that is too long for a short string");

    SECTION("in a running fight") {
        for (const Key key : {Key::W, Key::Control}) rig.send(pressOf(key));
        CHECK(allocationsWhenSteady(rig, 180) == 0);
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

TEST_CASE("a frame of the title or of the options allocates nothing") {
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
