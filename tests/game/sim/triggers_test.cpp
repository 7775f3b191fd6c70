#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;
using Kind = Event::Kind;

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
    CHECK(again.map[{2, 0}].isClear());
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
