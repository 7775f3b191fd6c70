#include "game/sim/sight.hpp"
#include "game/sim/use.hpp"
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
    for (World* world : {&across, &down}) world->doors[0] = {Door::Motion::Opening, Fixed::ratio(3, 10)};
    for (int hundredths = 5; hundredths < 100; hundredths += 10) {
        const Fixed line = 1 + Fixed::ratio(hundredths, 100);
        CHECK(lineIsClear(across, {kHalf + 1, line}, {kHalf + 3, line}) == (hundredths < 30));
        CHECK(lineIsClear(down, {line, kHalf + 3}, {line, kHalf + 1}) == (hundredths < 30));
    }
}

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
        const double gap = number(freeDistance(world, world.player.position, direction(world.player.angle), 9));
        REQUIRE(gap == Approx(0.5 + number(world.pushwalls[0].travelled)).margin(0.001));
        step(world, {});
    }
}

TEST_CASE("an exit switch is used from any side, and the world then stands still, a sliding wall too") {
    const Face side = GENERATE(Face::North, Face::East, Face::South, Face::West);
    World world = worldFrom({"@P...", ".....", "..X..", "....."});
    pressUse(world);
    placePlayer(world, centreOf(Cell{2, 2} + stepOf(side)), angleOf(opposite(side)));
    CHECK(countOf(pressUse(world), Kind::LevelFinished) == 1);
    CHECK(world.outcome == Outcome::Exited);
    const Fixed travelled = world.pushwalls[0].travelled;
    CHECK(hold(world, {.fire = true}, 1s).empty());
    CHECK(world.pushwalls[0].travelled == travelled);

    const World again = makeWorld(world.level, world.difficulty, carriedBy(world));
    CHECK(again.pushwalls[0].motion == Pushwall::Motion::Unpushed);
    CHECK(again.obstacleAt({2, 0}) == Obstacle::None);
}

TEST_CASE("an exit without a wall is walked onto, and may be secret") {
    World world = worldFrom({"@.x"}, R"("legend": {"x": {"exit": "secret"}})");
    hold(world, {.forward = 100}, 1s);
    CHECK(world.outcome == Outcome::ExitedSecretly);
    CHECK(world.exitCell == Cell{2, 0});
}

TEST_CASE("a floor's text shows once, and that of a wall or solid scenery whenever it is used") {
    const std::string sign = GENERATE(R"("wall": "brick")", R"("thing": "lectern")");
    World world = worldFrom({"@t.w"}, R"("legend": {"t": {"text": "Floor"}, "w": {"text": "Sign", )" + sign + "}}");
    CHECK(countOf(hold(world, {.forward = 100}, 1s), Kind::TextShown) == 1);
    CHECK(pressUse(world).at(0).text == "Sign");
    CHECK(pressUse(world).at(0).text == "Sign");
    CHECK(countOf(hold(world, {.forward = -100}, 1s), Kind::TextShown) == 0);
}
