#include "game/sim/combat/sight.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;
using Kind = Event::Kind;

TEST_CASE("a pushwall slides two cells away from the player, once, and counts as a secret") {
    World world = worldFrom({"#######", "#@P...#", "#######"});
    CHECK(countOf(pressUse(world), Kind::SecretFound) == 1);
    CHECK(countOf(pressUse(world), Kind::WallPushed) == 0);
    hold(world, {.forward = 100, .use = true}, 3s);
    CHECK(world.pushwalls[0].cell() == Cell{4, 1});
    CHECK(world.player.position.x == 4 - kPlayerRadius);
    step(world, {});
    CHECK(pressUse(world).empty());
    CHECK(world.found.secrets == 1);
}

TEST_CASE("a pushwall stops short at anything fixed") {
    const std::string barrier = GENERATE("#", "D", "=", "P", "b");
    World world = worldFrom({"#######", "#@P." + barrier + ".#", "#######"}, R"("legend": {"b": {"thing": "barrel"}})");
    pressUse(world);
    wait(world, 3s);
    CHECK(world.pushwalls[0].motion == Pushwall::Motion::Spent);
    CHECK(world.pushwalls[0].cell() == Cell{3, 1});
}

TEST_CASE("a blocked push is not used up") {
    World world = worldFrom({"#####", "#...#", "#@P##", "##.##", "#####"});
    CHECK(countOf(pressUse(world), Kind::WallStuck) == 1);
    CHECK(world.found.secrets == 0);
    walkTo(world, {1, 1});
    walkTo(world, {2, 1});
    face(world, centreOf({2, 2}));
    pressUse(world);
    wait(world, 2s);
    CHECK(world.pushwalls[0].cell() == Cell{2, 3});
}

TEST_CASE("a pushwall waits for an enemy, then goes on and leaves the dropped key behind it") {
    World world =
        worldFrom({"######", "#@P.k#", "#....#", "######"}, R"("legend": {"k": {"thing": "guard", "drops": "gold-key"}},
        "definitions": {"guard": {"speed": 0, "range": 0, "health": 1}})");
    pressUse(world);
    wait(world, 3s);
    CHECK(world.pushwalls[0].travelled == 1);
    CHECK(world.actors[0].alive());
    placePlayer(world, centreOf({4, 2}), angleOf(Face::North));
    step(world, {.forward = -100});
    fireOnce(world);
    wait(world, 2s);
    CHECK(world.pushwalls[0].cell() == Cell{4, 1});
    walkTo(world, {3, 2});
    walkTo(world, {3, 1});
    CHECK(world.player.keys.size() == 1);
}

TEST_CASE("an enemy steps out of a pushwall's way if it can, and is crushed if it cannot") {
    const bool cornered = GENERATE(false, true);
    World world = worldFrom({"#####", "#@Pe#", cornered ? "#####" : "###.#", "#####"});
    pressUse(world);
    const auto wallHasMoved = [&] { return world.pushwalls[0].travelled > 0; };
    REQUIRE(waitUntil(world, 6s, wallHasMoved));
    CHECK(world.actors[0].health == (cornered ? 0 : 25));
    CHECK((cornered || cellAt(world.actors[0].position) == Cell{3, 2}));
}

TEST_CASE("a pushwall waits for the player for as long as it takes") {
    World world = worldFrom({"@P..", "...."});
    pressUse(world);
    placePlayer(world, centreOf({3, 0}), angleOf(Face::South));
    wait(world, 10s);
    CHECK(world.pushwalls[0].travelled == 1);
    CHECK(world.player.health == 100);
    walkTo(world, {3, 1});
    wait(world, 2s);
    CHECK(world.pushwalls[0].cell() == Cell{3, 0});
}

TEST_CASE("a shot meets a sliding wall where its face now is") {
    const bool eastward = GENERATE(true, false);
    World world = worldFrom({"#########", "#...P...#", "#########"});
    placePlayer(world, centreOf({eastward ? 3 : 5, 1}), angleOf(eastward ? Face::East : Face::West));
    pressUse(world);
    while (world.pushwalls[0].motion == Pushwall::Motion::Sliding) {
        const double gap = number(freeDistance(world, world.player.eye(), direction(world.player.angle), 0, 9));
        REQUIRE(gap == Approx(0.5 + number(world.pushwalls[0].travelled)).margin(0.001));
        step(world, {});
    }
}
