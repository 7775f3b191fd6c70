#include "game/sim/player/walking.hpp"

#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

const Command kRunAhead{.forward = kFullThrottle, .run = true};

World inTheOpen() {
    return worldFrom(Rows(40, std::string(40, '.')), R"("player": {"x": 20.5, "y": 20.5})");
}

double cellsInASecond(const Command& command) {
    World world = inTheOpen();
    hold(world, command, 1s);
    return number(length(world.player.position - centreOf({20, 20})));
}

}  // namespace

TEST_CASE("the player walks five cells a second and runs nine, and no faster on a diagonal") {
    CHECK(cellsInASecond({.forward = 100}) == Approx(5).margin(0.01));
    CHECK(cellsInASecond({.strafe = -100}) == Approx(5).margin(0.01));
    CHECK(cellsInASecond({.forward = 50}) == Approx(2.5).margin(0.01));
    CHECK(cellsInASecond({.forward = -100}) == Approx(3.75).margin(0.01));
    CHECK(cellsInASecond(kRunAhead) == Approx(9).margin(0.01));
    CHECK(cellsInASecond({.forward = 127, .strafe = 127, .run = true}) == Approx(9).margin(0.01));
}

TEST_CASE("facing east, a step to the right goes south, and a turn is clockwise") {
    World world = inTheOpen();
    hold(world, {.strafe = 100}, 1s);
    CHECK(cellAt(world.player.position) == Cell{20, 25});
    step(world, {.turn = Angle::wholeDegrees(90)});
    CHECK(nearestFace(world.player.angle) == Face::South);
    CHECK(nearestFace(world.player.previousAngle) == Face::East);
}

TEST_CASE("the player slides along a wall that is met at a slant") {
    World world = worldFrom({"########", "#@.....#", "########"}, R"("player": {"x": 1.5, "y": 1.5, "angle": 40})");
    hold(world, kRunAhead, 2s);
    CHECK(world.player.position == Position{7 - kPlayerRadius, 2 - kPlayerRadius});
}

TEST_CASE("nothing thin is passed at top speed, from any side") {
    const std::string barrier = GENERATE("#", "D", "=", "P", "b");
    for (int degrees = 0; degrees < 360; degrees += 15) {
        World world = worldFrom(
            {"..#..", ".#" + barrier + "#.", "." + barrier + "@" + barrier + ".", ".#" + barrier + "#.", "....."},
            R"("legend": {"b": {"thing": "barrel"}})");
        step(world, {.turn = Angle::wholeDegrees(degrees)});
        hold(world, {.forward = 127, .strafe = 127, .run = true}, 500ms);
        CHECK(cellAt(world.player.position) == Cell{2, 2});
    }
}

TEST_CASE("the player cannot slip between two walls that touch at a corner") {
    World world = worldFrom({"####", "#@##", "##.#", "####"});
    face(world, centreOf({2, 2}));
    hold(world, kRunAhead, 2s);
    CHECK(cellAt(world.player.position) == Cell{1, 1});
}

TEST_CASE("an open edge is solid") {
    World world = worldFrom({"@.", ".."});
    hold(world, kRunAhead, 1s);
    CHECK(world.player.position.x == 2 - kPlayerRadius);
    hold(world, {.forward = -100, .strafe = -100}, 2s);
    CHECK(world.player.position == Position{kPlayerRadius, kPlayerRadius});
}

TEST_CASE("a shoulder that catches on a doorpost is eased round it") {
    World world = worldFrom({"..#..", ".....", "..#.."}, R"("player": {"x": 0.5, "y": 1.1})");
    hold(world, kRunAhead, 1s);
    CHECK(cellAt(world.player.position) == Cell{4, 1});
}

TEST_CASE("a start with the nose in a wall is drawn back, and the player can then walk along it") {
    World world = worldFrom({"#####", "#...#", "#####"}, R"("player": {"x": 1.0, "y": 1.01})");
    CHECK(world.player.position == Position{1 + kPlayerRadius, 1 + kPlayerRadius});
    hold(world, kRunAhead, 1s);
    CHECK(cellAt(world.player.position) == Cell{3, 1});
}

TEST_CASE("a player put where there is now a wall goes to the nearest open cell") {
    World world = worldFrom({"#######", "#@###.#", "#######"});
    placePlayer(world, centreOf({4, 1}), {});
    CHECK(world.player.position == centreOf({5, 1}));
    placePlayer(world, centreOf({-30, 50}), {});
    CHECK(world.player.position == centreOf({1, 1}));
}

TEST_CASE("a living enemy bars a corridor, and its remains do not") {
    World world =
        worldFrom({"######", "#@e..#", "######"}, R"("definitions": {"guard": {"speed": 0, "range": 0, "health": 1}})");
    hold(world, kRunAhead, 1s);
    CHECK(cellAt(world.player.position) == Cell{1, 1});
    fireOnce(world);
    CHECK(walkTo(world, {4, 1}));
}

TEST_CASE("the map shows what has been in view, and nothing behind a shut door") {
    World world = worldFrom({"#######", "#@.D..#", "#######"});
    CHECK(world.seen[{3, 1}] == 1);
    CHECK(world.seen[{4, 1}] == 0);
    walkTo(world, {2, 1});
    pressUse(world);
    wait(world, 1s);
    CHECK(world.seen[{6, 1}] == 1);
}

TEST_CASE("a body that starts across the edge never leaves the grid") {
    World world = worldFrom({"@.."});
    world.player.position = {kHalf / 2, 0};
    for (int tick = 0; tick < 10; ++tick) {
        step(world, kRunAhead);
        REQUIRE(world.level->cells.contains(cellAt(world.player.position)));
    }
}
