#include "game/sim/signals.hpp"

#include "game/sim/player/use.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

const std::string kWiring = R"("definitions": {
    "dummy": {"like": "guard", "health": 1, "speed": 0, "range": 0},
    "runner": {"like": "guard", "speed": 4, "range": 0, "keep-away": 0, "dodge": 0}},
    "legend": {"L": {"wall": "lever", "sends": "a"}, "M": {"wall": "lever", "sends": "b"}, "p": {"sends": "a"},
               "A": {"door": "door", "key": "gold", "on": "a"}, "B": {"door": "door", "on": ["a", "b"]},
               "C": {"door": "door", "locked-by": "a", "on": "b"}, "F": {"door": "door", "locked-by": "a"},
               "m": {"thing": "medkit", "sends": "a"}, "d": {"thing": "dummy", "sends": "a"},
               "h": {"thing": "dummy", "sends": "a", "difficulty": "hard"}, "w": {"thing": "dummy", "sends": "a", "on": "b"},
               "r": {"thing": "runner", "on": "a"}, "v": {"thing": "runner", "sends": "b"},
               "o": {"thing": "barrel", "on": "a"}, "c": {"thing": "coins", "on": "a"},
               "x": {"exit": true, "on": "a"}, "Y": {"wall": "exit-switch", "exit": true, "on": "a"}})";

World wired(const Rows& rows, Difficulty difficulty = Difficulty::Hard) {
    return worldFrom(rows, kWiring, difficulty);
}

bool hasSent(const World& world, std::string_view name) {
    return std::ranges::any_of(world.signals.sent, [&](SignalId id) { return world.level->signals[id].name == name; });
}

Events useToward(World& world, Cell cell) {
    face(world, centreOf(cell));
    return pressUse(world);
}

}  // namespace

TEST_CASE("a door that waits is shut to all hands, then opens for good without its key") {
    World world = wired({"#L###", "#@A.#", "#####"});
    CHECK(countOf(useToward(world, {2, 1}), Event::Kind::NoResponse) == 1);
    CHECK(useTarget(world).kind == UseTarget::Kind::Waiting);
    CHECK(countOf(useToward(world, {1, 0}), Event::Kind::Tripped) == 1);
    CHECK(countOf(pressUse(world), Event::Kind::Tripped) == 0);
    wait(world, 10s);
    useToward(world, {2, 1});
    CHECK(walkTo(world, {3, 1}));
}

TEST_CASE("a list of signals must all be sent") {
    World world = wired({"#L###", "#@B.#", "#M###"});
    useToward(world, {1, 0});
    wait(world, 1s);
    CHECK(world.doors[0].openness == 0);
    useToward(world, {1, 2});
    wait(world, 1s);
    CHECK(world.doors[0].isOpen());
}

TEST_CASE("the player is told of a door that opens out of sight, and not of one that opens in view") {
    World hidden = wired({"L@.#A#", "...#.#"});
    CHECK(countOf(useToward(hidden, {0, 0}), Event::Kind::MovedFarOff) == 1);
    World seen = wired({"@p...A."});
    CHECK(countOf(hold(seen, {.forward = kFullThrottle}, 300ms), Event::Kind::MovedFarOff) == 0);
    CHECK(hasSent(seen, "a"));
}

TEST_CASE("an item that sends is taken even at full health, as its cell is entered") {
    World world = wired({"@.m.A."});
    CHECK(waitUntil(world, 2s, [&] { return world.items[0].taken; }, {.forward = kFullThrottle}));
    CHECK(cellAt(world.player.position) == Cell{2, 0});
    CHECK(hasSent(world, "a"));
}

TEST_CASE("no diagonal move slips between two plates that touch at a corner") {
    World world = wired({"@p#", "p.A"});
    face(world, {2, 2});
    hold(world, {.forward = kFullThrottle, .run = true}, 200ms);
    CHECK(hasSent(world, "a"));
}

TEST_CASE("enemies send when the last has fallen, those yet to arrive included") {
    World world = wired({"M@.d.w#A"});
    fireOnce(world);
    CHECK(world.found.kills == 1);
    CHECK(world.total.kills == 2);
    CHECK_FALSE(hasSent(world, "a"));
    useToward(world, {0, 0});
    REQUIRE(world.actors.size() == 2);
    CHECK(world.actors[1].mind == Actor::Mind::Hunting);
    face(world, centreOf({5, 0}));
    fireOnce(world);
    CHECK(hasSent(world, "a"));
}

TEST_CASE("enemies that a difficulty lacks send at its start") {
    CHECK(hasSent(wired({"@.h#A"}, Difficulty::Easy), "a"));
    CHECK_FALSE(hasSent(wired({"@.h#A"}, Difficulty::Hard), "a"));
}

TEST_CASE("a locked door admits nobody new, lets the player out, and shuts until its own signal") {
    World world = wired({"###M#", ".@Cp.", "#####"});
    pressUse(world);
    wait(world, 1s);
    REQUIRE(waitUntil(world, 2s, [&] { return hasSent(world, "a"); }, {.forward = kFullThrottle}));
    CHECK_FALSE(walkTo(world, {2, 1}));
    CHECK(cellAt(world.player.position) == Cell{3, 1});
    CHECK(world.doors[0].openness == 0);
    useToward(world, {3, 0});
    wait(world, 1s);
    CHECK(walkTo(world, {1, 1}));
}

TEST_CASE("a door that is locked with the player in it waits for them to leave") {
    World world = wired({"##L##", ".@F..", "#####"});
    pressUse(world);
    wait(world, 1s);
    REQUIRE(walkTo(world, {2, 1}));
    useToward(world, {2, 0});
    wait(world, 6s);
    CHECK(world.doors[0].isOpen());
    CHECK(walkTo(world, {3, 1}));
    wait(world, 1s);
    CHECK(world.doors[0].openness == 0);
    face(world, centreOf({2, 1}));
    CHECK(useTarget(world).kind == UseTarget::Kind::Sealed);
}

TEST_CASE("an arena's enemy does not wander out before its door shuts") {
    World world = wired({"#########", "#@...C.v#", "#####Lp##"});
    placePlayer(world, centreOf({4, 1}), {});
    pressUse(world);
    wait(world, 1s);
    face(world, centreOf({1, 1}));
    REQUIRE(walkTo(world, {1, 1}));
    fireOnce(world);
    CHECK_FALSE(waitUntil(world, 20s, [&] { return world.actors[0].position.x < 6; }));
    CHECK(world.actors[0].mind == Actor::Mind::Hunting);
}

TEST_CASE("things are absent until their signal, and solid scenery never wedges the player") {
    World world = wired({"#L##", ".o.c", "####"});
    placePlayer(world, centreOf({1, 1}), {});
    CHECK(world.items.empty());
    CHECK(world.total.treasure == 1);
    CHECK(countOf(useToward(world, {1, 0}), Event::Kind::ThingArrived) == 2);
    CHECK(walkTo(world, {3, 1}));
    CHECK(world.found.treasure == 1);
    CHECK_FALSE(walkTo(world, {1, 1}));
}

TEST_CASE("an exit is dead until its signal, which may wake it underfoot") {
    World world = wired({"#L#", "@xY", "###"});
    REQUIRE(walkTo(world, {1, 1}));
    pressUse(world);
    CHECK_FALSE(world.finished());
    useToward(world, {1, 0});
    CHECK(world.outcome == Outcome::Exited);
}

TEST_CASE("a level may end on a signal") {
    World world = worldFrom({"@.d"}, kWiring + R"(, "ends-on": "A")");
    fireOnce(world);
    CHECK(world.outcome == Outcome::Exited);
}
