#include "game/sim/hazards.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/player/walking.hpp"
#include "game/sim/step.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

const std::string kMachines = R"("definitions": {"dummy": {"like": "guard", "health": 10000, "speed": 0, "range": 0}},
    "areas": [{"x": 0, "y": 0, "width": 99, "height": 99, "ceiling-height": 4}],
    "legend": {"u": {"moves-to": 1.5}, "^": {"floor-height": 1.5}, "n": {"moves-to": 1.5, "ceiling-height": 2},
               "d": {"moves-to": 1.5, "thing": "dummy"}, "L": {"wall": "lever", "sends": "a"},
               "b": {"floor-height": -3, "moves-to": 0, "on": "a"}, "f": {"moves-to": -3, "on": "a"},
               "c": {"moves-to": 1, "ceiling-height": 1, "on": "a"},
               "T": {"teleport": "there", "place": "here"}, "U": {"teleport": "here", "place": "there", "angle": "south"},
               "V": {"teleport": "guarded", "on": "a"}, "w": {"place": "guarded", "thing": "dummy"},
               "~": {"damage": 10}, ">": {"conveyor": "east"}, "j": {"hazard": "steam", "period": 4, "strike": 30}})";

World machined(const Rows& rows, Difficulty difficulty = Difficulty::Hard) {
    return worldFrom(rows, kMachines, difficulty);
}

}  // namespace

TEST_CASE("a lift leaves when stepped on, carries all that stands on it, and comes when used") {
    World world = machined({"@u^"});
    REQUIRE(walkTo(world, {1, 0}));
    wait(world, 2s);
    CHECK(world.player.elevation == Fixed::ratio(3, 2));
    CHECK(useTarget(world).kind == UseTarget::Kind::RideLift);
    REQUIRE(walkTo(world, {2, 0}));
    REQUIRE(walkTo(world, {1, 0}));
    REQUIRE(walkTo(world, {2, 0}));
    wait(world, 2s);
    CHECK(world.map[{1, 0}].floor == 0);
    face(world, centreOf({1, 0}));
    CHECK(useTarget(world).kind == UseTarget::Kind::CallLift);
    pressUse(world);
    wait(world, 2s);
    CHECK(world.map[{1, 0}].floor == Fixed::ratio(3, 2));
}

TEST_CASE("neighbouring cells of one entry move as one, with whoever stands on them") {
    World world = machined({"^dd", "@##"});
    placePlayer(world, centreOf({0, 0}), {});
    pressUse(world);
    wait(world, 2s);
    CHECK(world.floors.size() == 1);
    CHECK(world.eyeOf(world.actors[1]).z == 2);
}

TEST_CASE("a lift does not take a body into a low ceiling") {
    World world = machined({"@n^"});
    REQUIRE(walkTo(world, {1, 0}));
    wait(world, 3s);
    CHECK(world.player.elevation == 0);
    CHECK(walkTo(world, {0, 0}));
}

TEST_CASE("a floor that closes up waits for the player to step off") {
    World world = machined({"#L#", "@c.", "###"});
    REQUIRE(walkTo(world, {1, 1}));
    face(world, centreOf({1, 0}));
    pressUse(world);
    wait(world, 2s);
    CHECK(world.map[{1, 1}].floor == 0);
    CHECK(walkTo(world, {2, 1}));
    wait(world, 2s);
    CHECK(world.map[{1, 1}].floor == 1);
}

TEST_CASE("a signal moves a floor once, and nobody outruns one that sinks") {
    World bridge = machined({"L@bb."});
    face(bridge, centreOf({0, 0}));
    pressUse(bridge);
    wait(bridge, 3s);
    CHECK(walkTo(bridge, {4, 0}));

    World trap = machined({"#L##", "@.f."});
    placePlayer(trap, {Fixed::ratio(31, 16), Fixed::ratio(3, 2)}, angleOf(Face::North));
    step(trap, {.use = true});
    hold(trap, {.strafe = kFullThrottle, .run = true}, 4s);
    CHECK(cellAt(trap.player.position) == Cell{2, 1});
    CHECK(trap.player.elevation == -3);
}

TEST_CASE("teleporters that point at each other move the player once for each entering") {
    World world = machined({"@T#U", "###."});
    const Events events = hold(world, {.forward = kFullThrottle}, 120ms);
    CHECK(countOf(events, Event::Kind::Teleported) == 1);
    CHECK(countOf(wait(world, 1s), Event::Kind::Teleported) == 0);
    CHECK(cellAt(world.player.position) == Cell{3, 0});
    CHECK(world.player.angle == angleOf(Face::South));
    REQUIRE(walkTo(world, {3, 1}));
    hold(world, {.forward = -kFullThrottle}, 150ms);
    CHECK(cellAt(world.player.position) == Cell{1, 0});
}

TEST_CASE("a game can be saved on the tick when an unarmed player is teleported onto a weapon") {
    World world = worldFrom({"@T#U"}, R"("kit": {"weapons": []},
        "legend": {"T": {"teleport": "there"}, "U": {"place": "there", "thing": "gatling-pickup"}})");
    REQUIRE(waitUntil(world, 1s, [&] { return !world.player.weapons.empty(); }, {.forward = kFullThrottle}));
    CHECK(fitsItsLevel(world));
}

TEST_CASE("a teleporter is dead until its signal, and destroys the enemy that is in its place") {
    World world = machined({"@V.L#w"});
    REQUIRE(walkTo(world, {2, 0}));
    pressUse(world);
    hold(world, {.forward = -kFullThrottle}, 150ms);
    CHECK(cellAt(world.player.position) == Cell{5, 0});
    CHECK(world.found.kills == 1);
}

TEST_CASE("a floor takes its damage evenly, lessened by the difficulty") {
    for (const auto& [difficulty, lostInFour] :
         {std::pair{Difficulty::Hard, 40}, {Difficulty::Medium, 28}, {Difficulty::Easy, 14}}) {
        World world = machined({"@~"}, difficulty);
        placePlayer(world, centreOf({1, 0}), {});
        wait(world, 2s);
        CHECK(world.player.health == kMaxHealth - lostInFour / 2);
        wait(world, 2s);
        CHECK(world.player.health == kMaxHealth - lostInFour);
    }
}

TEST_CASE("a conveyor carries an idle player, and can be walked against") {
    World world = machined({"@>>>>>>>."});
    placePlayer(world, centreOf({1, 0}), angleOf(Face::West));
    wait(world, 1s);
    CHECK(number(world.player.position.x) == Approx(1.5 + number(kConveyorSpeed)).margin(0.01));
    CHECK(walkTo(world, {0, 0}));
}

TEST_CASE("a hazard warns before it strikes, and takes its whole strike once a period") {
    World world = machined({"@j"});
    placePlayer(world, centreOf({1, 0}), {});
    const auto warns = [&] { return countOf(world.events, Event::Kind::Hazard) > 0; };
    REQUIRE(waitUntil(world, 4s, warns));
    wait(world, 800ms);
    CHECK(world.player.health == kMaxHealth);
    waitUntil(world, 8s, [&] { return world.tick == 8 * kTicksPerSecond; });
    CHECK(world.player.health == kMaxHealth - 2 * 30);
}
