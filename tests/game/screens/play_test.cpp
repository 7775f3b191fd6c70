#include <cmath>

#include "game/screens/play/playtest.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

const std::string kHall = mapText({"################",  //
                                   "#@.............X",  //
                                   "################"},
                                  R"("name": "Hall",)");

double xOf(Position position) {
    return static_cast<double>(position.x);
}

}  // namespace

TEST_CASE("speed does not depend on the frame rate") {
    Rig rig;
    const auto distanceAt = [&](int framesPerSecond) {
        rig.play(kHall);
        rig.send(pressOf(Key::W));
        rig.wait(1, framesPerSecond);
        return xOf(rig.playing().camera().position) - 1.5;
    };
    const double atTickRate = distanceAt(kTicksPerSecond);
    CHECK(atTickRate > 3);
    for (const int rate : {10, 30, 60, 144, 500}) CHECK(distanceAt(rate) == Approx(atTickRate).margin(0.001));
}

TEST_CASE("between ticks the view moves and turns by the same amount each frame") {
    Rig rig;
    rig.play(kHall);
    const Key key = GENERATE(Key::W, Key::Right);
    rig.send(pressOf(key));
    rig.wait(0.5);
    const auto stride = [&] {
        const Camera before = rig.playing().camera();
        rig.game().update(1.0 / 240);
        const Camera after = rig.playing().camera();
        return xOf(after.position - before.position) + (after.angle - before.angle).degrees();
    };
    const double first = stride();
    CHECK(first > 0.01);
    for (int frame = 0; frame < 30; ++frame) CHECK(stride() == Approx(first).epsilon(0.01));
}

TEST_CASE("the mouse turns the very next frame, and the tick then agrees") {
    Rig rig;
    rig.play(kHall);
    rig.send({.kind = Input::Kind::Look, .amount = 100});
    rig.game().update(0.001);
    const Angle shown = rig.playing().camera().angle;
    CHECK(rig.playing().world().tick == 0);
    CHECK(shown.degrees() > 5);

    rig.wait(0.1);
    CHECK(rig.player().angle == shown);
    CHECK(rig.playing().camera().angle == shown);
}

TEST_CASE("losing the focus pauses, frees the pointer, and leaves no key stuck") {
    Rig rig;
    rig.play(kHall);
    rig.send(pressOf(Key::W));
    rig.wait(0.2);
    rig.send({.kind = Input::Kind::FocusLost});
    const World before = rig.playing().world();
    rig.wait(1);
    CHECK(rig.playing().world().tick == before.tick);
    CHECK(!rig.game().top().windowRequest().capturedPointer);

    rig.send({.kind = Input::Kind::FocusGained});
    rig.press(Key::MouseLeft);
    rig.wait(1);
    CHECK(rig.playing().world().tick > before.tick);
    CHECK(rig.player().position == before.player.position);
    CHECK(rig.player().ammo == before.player.ammo);
}

TEST_CASE("a flicker of the focus does not pause") {
    Rig rig;
    rig.play(kHall);
    rig.send({.kind = Input::Kind::FocusLost});
    rig.send({.kind = Input::Kind::FocusGained});
    rig.wait(0.1);
    CHECK(rig.playing().world().tick > 0);
}

TEST_CASE("a key let go in the menu is not stuck afterwards") {
    Rig rig;
    rig.play(kHall);
    rig.send(pressOf(Key::D));
    rig.press(Key::Escape);
    rig.send(releaseOf(Key::D));
    rig.choose("Resume");
    rig.wait(0.5);
    CHECK(rig.player().position == centreOf({1, 1}));
}

TEST_CASE("the map stops the game, and its keys and wheel do not reach the player") {
    Rig rig;
    rig.play(kHall);
    const DefinitionId weapon = rig.player().weapon;
    rig.press(Key::Tab);
    rig.holdFor(Key::W, 0.3);
    rig.press(Key::WheelDown);
    CHECK(rig.playing().world().tick == 0);

    rig.press(Key::Escape);
    rig.wait(0.5);
    CHECK(rig.player().position == centreOf({1, 1}));
    CHECK(rig.player().weapon == weapon);
}

TEST_CASE("F2 goes round the renderers, and the title says which") {
    Rig rig;
    rig.play(kHall);
    for (const std::string name : {"float", "fixed", "split", "diff", "float"}) {
        CHECK(rig.game().windowTitle() == "Hall (" + name + ") - Castellan");
        rig.game().draw();
        rig.press(Key::F2);
    }
}

TEST_CASE("the lab frees the pointer, takes the number keys, and can freeze the game") {
    Rig rig;
    rig.play(kHall);
    const DefinitionId weapon = rig.player().weapon;
    rig.press(Key::F3);
    rig.press(Key::Num1);
    rig.wait(0.5);
    CHECK(!rig.game().top().windowRequest().capturedPointer);
    CHECK(rig.player().weapon == weapon);

    rig.press(Key::F);
    const int tick = rig.playing().world().tick;
    rig.wait(0.5);
    CHECK(rig.playing().world().tick == tick);
}

TEST_CASE("a pilot plays to its last command, and the world comes back") {
    Rig rig;
    const LoadedLevel loaded = loadLevel(rig.home.write("map.json", kHall));
    std::optional<World> returned;
    const Playtest how{
        .pilot =
            [](const World& world) { return world.tick < 20 ? std::optional(Command{kFullThrottle}) : std::nullopt; },
        .onReturn = [&](const World& world) { returned = world; }};
    rig.launch([&](Context& context) {
        return playtest(context, loaded.assets, makeWorld(loaded.level, Difficulty::Easy), how);
    });
    rig.holdFor(Key::S, 3);
    CHECK(!rig.game().running());
    REQUIRE(returned);
    CHECK(returned->tick == 20);
    CHECK(xOf(returned->player.position) > 2.5);
}

TEST_CASE("F12 saves the frame, and never over an earlier one") {
    Rig rig;
    rig.play(kHall);
    for (int count = 0; count < 2; ++count) {
        rig.press(Key::F12);
        rig.game().draw();
    }
    CHECK(std::filesystem::exists(rig.home / "data/screenshots/castellan-0001.png"));
    CHECK(std::filesystem::exists(rig.home / "data/screenshots/castellan-0002.png"));
}
