#include "game/sim/combat/sight.hpp"
#include "game/sim/player/use.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;
using Kind = Event::Kind;

TEST_CASE("a door opens when used, admits nobody until it is fully open, and shuts by itself") {
    World world = worldFrom({"#####", "#@D.#", "#####"});
    CHECK(useTarget(world).kind == UseTarget::Kind::OpenDoor);
    CHECK(countOf(pressUse(world), Kind::DoorOpening) == 1);
    hold(world, {.forward = 100}, 500ms);
    CHECK(world.player.position.x == 2 - kPlayerRadius);
    CHECK(world.doors[0].previousOpenness < world.doors[0].openness);
    CHECK(waitUntil(world, 300ms, [&] { return world.doors[0].isOpen(); }));
    CHECK(countOf(wait(world, 6s), Kind::DoorClosing) == 1);
    CHECK(world.doors[0].openness == 0);
}

TEST_CASE("holding the use button is one press, and a second press shuts the door") {
    World world = worldFrom({"#####", "#@D.#", "#####"});
    CHECK(countOf(hold(world, {.use = true}, 2s), Kind::DoorClosing) == 0);
    step(world, {});
    CHECK(countOf(pressUse(world), Kind::DoorClosing) == 1);
    CHECK(countOf(pressUse(world), Kind::DoorOpening) == 1);
}

TEST_CASE("a door stays open while any part of the player is in it") {
    World world = worldFrom({"#####", "#@D.#", "#####"});
    pressUse(world);
    const Fixed depth = GENERATE(Fixed::ratio(7, 4), Fixed::ratio(5, 2), Fixed::ratio(16, 5));
    REQUIRE(waitUntil(world, 2s, [&] { return world.player.position.x >= depth; }, {.forward = 50}));
    pressUse(world);
    wait(world, 10s);
    CHECK(world.doors[0].isOpen());
}

TEST_CASE("a door stays open on an enemy, and on its remains") {
    World world = worldFrom({"#####", "#@D.#", "#####"}, R"("things": [{"thing": "guard", "x": 2.5, "y": 1.5}],
        "definitions": {"guard": {"speed": 0, "range": 0, "health": 1}})");
    pressUse(world);
    wait(world, 10s);
    CHECK(world.doors[0].isOpen());
    fireOnce(world);
    REQUIRE(!world.actors[0].alive());
    wait(world, 10s);
    CHECK(walkTo(world, {3, 1}));
}

TEST_CASE("a locked door names its key, opens only to that key, and leaves it with the player") {
    World world = worldFrom({"#######", "#gs@G.#", "#######"});
    walkTo(world, {2, 1});
    walkTo(world, {3, 1});
    const Events events = pressUse(world);
    REQUIRE(countOf(events, Kind::DoorLocked) == 1);
    CHECK(world.definition(events[0].subject).title == "gold key");
    walkTo(world, {1, 1});
    walkTo(world, {3, 1});
    pressUse(world);
    CHECK(walkTo(world, {5, 1}));
    CHECK(world.player.keys.size() == 2);
}

TEST_CASE("sight passes through the gap of a part-open door and no more") {
    World across = worldFrom({"#####", "#@D.#", "#####"});
    World down = worldFrom({"###", "#@#", "#D#", "#.#", "###"});
    for (World* world : {&across, &down}) {
        world->doors[0] = {Door::Motion::Opening, Fixed::ratio(3, 10)};
        rebuildGrids(*world);
    }
    for (int hundredths = 5; hundredths < 100; hundredths += 10) {
        const Fixed line = 1 + Fixed::ratio(hundredths, 100);
        CHECK(lineIsClear(across, {{kHalf + 1, line}, kHalf}, {{kHalf + 3, line}, kHalf}) == (hundredths < 30));
        CHECK(lineIsClear(down, {{line, kHalf + 3}, kHalf}, {{line, kHalf + 1}, kHalf}) == (hundredths < 30));
    }
}
