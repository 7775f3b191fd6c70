#include "tests/game/content/maps.hpp"

using namespace castellan;

TEST_CASE("a bare array of numbers is a map") {
    const MapReading reading = readText("[[1,1,1],\n [1,0,1],\n [1,1,1]]");
    REQUIRE(reading.level);
    CHECK(briefly(reading.problems) == Strings{"no-start 2:5"});
    CHECK(reading.level->start == centreOf({1, 1}));
    CHECK(reading.level->name == "map");
}

TEST_CASE("the built-in cells mean what the manual says") {
    const Level level = cleanLevel(
        readText(R"({"grid": ["###############", "#@ 0D.G.S.=.P.X", "#gs$#>#<#^#v#e#", "###############"]})"));
    CHECK(level.structureAt({2, 1}) == Structure::None);
    CHECK(level.structureAt({3, 1}) == Structure::None);
    REQUIRE(level.doors.size() == 3);
    CHECK(level.typeAt({4, 1}).key == kNoDefinition);
    CHECK(level.definitions[level.typeAt({6, 1}).key].name == "gold-key");
    CHECK(level.definitions[level.typeAt({8, 1}).key].name == "silver-key");
    CHECK(level.slots[{8, 1}] == 2);
    CHECK(level.grates.at(0).cell == Cell{10, 1});
    CHECK(level.pushwalls == std::vector<Cell>{{12, 1}});
    CHECK(level.typeAt({14, 1}).exit == Exit::Normal);
    CHECK(stemOf(level, level.typeAt({14, 1}).switchedOn) == "exit-switch-on");
    CHECK(level.typeAt({9, 2}).turn == angleOf(Face::North));
    REQUIRE(level.things.size() == 4);
    CHECK(level.definitions[level.things[2].definition].item.treasure);
    CHECK(level.definitions[level.things[3].definition].name == "guard");
    CHECK(level.things[3].position == centreOf({13, 2}));
}
