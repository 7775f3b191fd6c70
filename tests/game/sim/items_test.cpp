#include "game/sim/player/exit.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;
using namespace playing;

namespace {

World afterWalkingOver(const std::string& thing, const std::string& kit) {
    World world = worldFrom({"@i."}, R"("legend": {"i": {"thing": ")" + thing + R"("}}, "kit": {)" + kit + "}");
    walkTo(world, {2, 0});
    return world;
}

}  // namespace

TEST_CASE("food and ammunition add up to the caps, and are left lying when they would do nothing") {
    CHECK(afterWalkingOver("bread", R"("health": 50)").player.health == 54);
    CHECK(afterWalkingOver("meal", R"("health": 50)").player.health == 60);
    CHECK(afterWalkingOver("medkit", R"("health": 90)").player.health == 100);
    CHECK(afterWalkingOver("ammo", R"("ammo": 0)").player.ammo == 8);
    CHECK(afterWalkingOver("ammo-crate", R"("ammo": 90)").player.ammo == 99);
    CHECK(!afterWalkingOver("medkit", R"("health": 100)").items[0].taken);
    CHECK(!afterWalkingOver("ammo", R"("ammo": 99)").items[0].taken);
}

TEST_CASE("a new weapon is taken in hand, even by empty hands") {
    const World world = afterWalkingOver("gatling-pickup", GENERATE(R"("ammo": 5)", R"("weapons": [])"));
    CHECK(carriedBy(world).weapon == "gatling");
}

TEST_CASE("an extra life heals, and counts as treasure") {
    const World world = afterWalkingOver("extra-life", R"("health": 1)");
    CHECK(world.player.lives == Carried().lives + 1);
    CHECK(world.player.health == 100);
    CHECK(world.found.treasure == 1);
}

TEST_CASE("an item is not taken through a wall") {
    World world = worldFrom({"@#."}, R"("things": [{"thing": "coins", "x": 1.1, "y": 0.5}])");
    hold(world, {.forward = 100}, 1s);
    CHECK(world.player.score == 0);
}

TEST_CASE("every 40,000 points give a life") {
    World world = makeWorld(worldFrom({"@$"}).level, Difficulty::Easy, {.score = 39'950, .lives = 0});
    walkTo(world, {1, 0});
    CHECK(world.player.score == 40'050);
    CHECK(world.player.lives == 1);
}

TEST_CASE("a thing appears from its own difficulty up") {
    const std::string legend = R"("legend": {"m": {"thing": "guard", "difficulty": "medium"},
        "h": {"thing": "guard", "difficulty": "hard"}, "b": {"thing": "barrel", "difficulty": "hard"}})";
    for (const int level : {0, 1, 2}) {
        const World world = worldFrom({"@emhb"}, legend, static_cast<Difficulty>(level));
        CHECK(world.total.kills == level + 1);
        CHECK(!world.map[{4, 0}].blocksBodies == (level < 2));
    }
}

TEST_CASE("what the player carries goes on to the next level, except keys and what its kit replaces") {
    const Carried carried{{"blade", "pistol", "repeater", "left-behind"}, "pistol", 40, 33, 1200, 2};
    const World next = makeWorld(worldFrom({"@."}).level, Difficulty::Easy, carried);
    CHECK(carriedBy(next) == Carried{{"blade", "pistol", "repeater"}, "pistol", 40, 33, 1200, 2});
    CHECK(next.player.keys.empty());
    const World stripped = worldFrom({"@."}, R"("kit": {"weapons": ["blade"], "ammo": 0})");
    CHECK(carriedBy(makeWorld(stripped.level, Difficulty::Easy, carried)) ==
          Carried{{"blade"}, "blade", 40, 0, 1200, 2});
}

TEST_CASE("the exit pays for each count that is complete, and for each second under par") {
    World world = worldFrom({"@$X", "###", "e.$"}, R"("par": 30, "things": [{"thing": "guard", "x": 1.5, "y": 2.5}])");
    World complete = worldFrom({"@$X"}, R"("par": 30)");
    for (World* each : {&world, &complete}) {
        wait(*each, 10s);
        walkTo(*each, {1, 0});
        pressUse(*each);
    }
    CHECK(tallyOf(world).treasurePercent == 50);
    CHECK(tallyOf(world).killPercent == 0);
    CHECK(world.player.score == 100 + 20 * 100);
    CHECK(complete.player.score == 100 + 20 * 100 + 10'000);
}
