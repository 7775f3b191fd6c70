#include "game/analysis/route.hpp"

#include "tests/game/analysis/drawn_level.hpp"

namespace castellan {
namespace {

using Kind = Goal::Kind;

std::vector<Kind> kindsOf(const Route& route) {
    std::vector<Kind> kinds;
    for (const Goal& goal : route.goals) kinds.push_back(goal.kind);
    return kinds;
}

// clang-format off
TEST_CASE("a route lists keys, kills and pushes in the order that they are needed") {
    const Level level = drawnLevel({"############",
                                    "#..P@.S.BG.X",
                                    "##s#########",
                                    "############"});
    const Route route = findRoute(level, Difficulty::Medium);
    REQUIRE(kindsOf(route) == std::vector{Kind::Push, Kind::Fetch, Kind::Kill, Kind::Exit});
    CHECK(route.goals[0].from == Cell{4, 1});
    CHECK(route.goals[0].rest == Cell{1, 1});
    CHECK(route.goals[3].cell == Cell{11, 1});
    CHECK(walkThrough(level, Difficulty::Medium, route).size() == 1 + 3 + 7 + 2);
}

TEST_CASE("a route leaves out the secrets and keys that it can do without") {
    const Level level = drawnLevel({"#########",
                                    "#..P@g..X",
                                    "##$##G###",
                                    "#####.###"});
    CHECK(kindsOf(findRoute(level, Difficulty::Medium)) == std::vector{Kind::Exit});
}

TEST_CASE("a normal exit is preferred to a nearer secret one") {
    const Route route = findRoute(drawnLevel({"########", "Z@.g.G.X", "########"}), Difficulty::Easy);
    CHECK(route.goals.back().cell == Cell{7, 1});
}

TEST_CASE("each area belongs to the key of the last lock before it") {
    const Level level = drawnLevel({"#########", "#@gG.sS.X", "#########"});
    const Grid<DefinitionId> zones = keyZones(level, Difficulty::Easy);
    CHECK(zones[{2, 1}] == kNoDefinition);
    CHECK(zones[{4, 1}] == level.definitions.find("gold-key"));
    CHECK(zones[{7, 1}] == level.definitions.find("silver-key"));
}

TEST_CASE("open floor lies beyond doors and pushwalls, but not beyond grates or solid scenery") {
    const Level level = drawnLevel({"#########",
                                    "#.o@G.P.#",
                                    "###=#####",
                                    "###.#####"});
    CHECK(openFloorOf(level) == std::vector<Cell>{{3, 1}, {5, 1}, {7, 1}});
}
// clang-format on

}  // namespace
}  // namespace castellan
