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
    CHECK(level.map[{2, 1}].isClear());
    CHECK(level.map[{3, 1}].isClear());
    REQUIRE(level.doors.size() == 3);
    CHECK(level.typeAt({4, 1}).key == kNoDefinition);
    CHECK(level.definitions[level.typeAt({6, 1}).key].name == "gold-key");
    CHECK(level.definitions[level.typeAt({8, 1}).key].name == "silver-key");
    CHECK(level.map[{8, 1}].mover == 2);
    CHECK(level.typeAt({10, 1}).kind == kGrateTile);
    CHECK(level.pushwalls == std::vector<Cell>{{12, 1}});
    CHECK(level.typeAt({14, 1}).exit == Exit::Normal);
    CHECK(stemOf(level, level.typeAt({14, 1}).switchedOn) == "exit-switch-on");
    CHECK(level.typeAt({9, 2}).turn == angleOf(Face::North));
    REQUIRE(level.things.size() == 4);
    CHECK(level.definitions[level.things[2].definition].item.treasure);
    CHECK(level.definitions[level.things[3].definition].name == "guard");
    CHECK(level.things[3].position == centreOf({13, 2}));
}

TEST_CASE("numbered walls go round a list of 32") {
    const Level level = cleanLevel(readText(R"([[1,2,3,33], [34,"@",0,1000000], ["#",35,32,64]])"));
    const auto wallAt = [&](Cell cell) { return stemOf(level, level.typeAt(cell).faces[indexOf(Face::East)]); };
    CHECK(wallAt({0, 0}) == "brick");
    CHECK(wallAt({1, 0}) == "concrete");
    CHECK(wallAt({2, 0}) == "wood");
    CHECK(wallAt({3, 0}) == "brick");
    CHECK(wallAt({0, 2}) == "brick");
    CHECK(wallAt({1, 2}) == "wood");
    CHECK(wallAt({3, 1}) == wallAt({2, 2}));
}

TEST_CASE("maps as people save and type them load the same") {
    const std::string text = GENERATE(
        as<std::string>(),
        R"({"legend": {"2": {"wall": "wood"}}, "grid": [[1,1,1],[1,0,2],[1,1,1]], "player": {"x": 1.5, "y": 1.5, "angle": 270}})",
        "\xEF\xBB\xBF// mine\r\n{\"$schema\": \"s\", /* rows */ \"grid\": [\"111\",\r\n\"1 2\", \"111\"],\r\n"
        R"("player": {"angle": "North", "y": 1.5, "x": 1.5}, "legend": {"2": {"wall": "WOOD"}}} // end)",
        R"({"Format": 1.0, "Grid": [[1.0,"1","001"],[1e0,"@","02"],"###"], "Player": {"Angle": -90}, "Legend": {"002": {"Wall": "Wood"}}})");
    const Level level = cleanLevel(readText(text));
    CHECK(level.start == centreOf({1, 1}));
    CHECK(level.startAngle == angleOf(Face::North));
    CHECK(stemOf(level, level.typeAt({2, 1}).faces[indexOf(Face::West)]) == "wood");
    CHECK(stemOf(level, level.typeAt({2, 0}).faces[indexOf(Face::West)]) == "brick");
}

TEST_CASE("north and south faces are dim") {
    const auto faces = [](const std::string& entry) {
        const Level level = cleanLevel(readText(roomWith(R"("legend": {"x": )" + entry + "}", "x")));
        Strings stems;
        for (const TextureId face : level.typeAt({2, 1}).faces) stems.push_back(stemOf(level, face));
        return stems;
    };
    CHECK(faces(R"({"wall": "wood"})") == Strings{"dark wood", "wood", "dark wood", "wood"});
    CHECK(faces(R"({"wall": "wood", "dim": "brick"})") == Strings{"brick", "wood", "brick", "wood"});
    CHECK(faces(R"({"wall": "wood", "dim": "brick", "south": "rock", "east": "rock"})") ==
          Strings{"brick", "rock", "dark rock", "wood"});
}

TEST_CASE("a pushwall copies its first plain wall neighbour") {
    const Level level = cleanLevel(readText(R"(["#2#X#####", "#P3P3@.P#", "#3#1#.P.#", "#####...#", "#########"])"));
    const auto wallAt = [&](Cell cell) { return stemOf(level, level.typeAt(cell).faces[indexOf(Face::East)]); };
    CHECK(wallAt({1, 1}) == "concrete");
    CHECK(wallAt({3, 1}) == "wood");
    CHECK(wallAt({6, 2}) == "brick");
    CHECK(level.map[{3, 1}].shape == Shape::Block);
}

TEST_CASE("panels turn to suit their neighbours") {
    const Level level = cleanLevel(readText(R"(["########",
                                                "#@D.=.##",
                                                "#D#.=..#",
                                                "#.#.=#=#",
                                                "######=#",
                                                "######=#",
                                                "########"])"));
    CHECK(level.map.panelAt(level.doors.at(0)).runsNorthSouth);
    CHECK_FALSE(level.map.panelAt(level.doors.at(1)).runsNorthSouth);
    forEachCell(level.map.bounds(), [&](Cell cell) {
        if (level.typeAt(cell).kind == kGrateTile) CHECK(level.map.panelAt(cell).runsNorthSouth == (cell.x == 4));
    });
}

TEST_CASE("a thing takes its definition's drop and light unless it has its own") {
    const Level level = cleanLevel(readText(roomWith(R"("things": [
        {"thing": "boss", "x": 2.25, "y": 1.5, "angle": "west", "difficulty": "Hard", "ambush": true},
        {"thing": "boss", "x": 2.5, "y": 1.5, "drops": "nothing", "patrol": true, "light": 2},
        {"thing": "lamp", "x": 3.5, "y": 1.5}, {"thing": "lamp", "x": 3.5, "y": 1.5, "light": 0}])")));
    CHECK(level.things[0].position.x == Fixed::ratio(9, 4));
    CHECK(level.things[0].angle == angleOf(Face::West));
    CHECK(level.things[0].lowestDifficulty == Difficulty::Hard);
    CHECK(level.things[0].ambush);
    CHECK(level.things[0].drops == level.definitions.find("gold-key"));
    CHECK(level.things[1].drops == kNoDefinition);
    CHECK(level.things[1].patrol);
    CHECK(level.things[1].lightRadius == 2);
    CHECK(level.things[2].lightRadius > 0);
    CHECK(level.things[3].lightRadius == 0);
}

TEST_CASE("scenery that looks the same shares a definition, and changing it leaves the original alone") {
    const Level level = cleanLevel(readText(roomWith(R"("things": [
        {"sprite": "#ff0000", "x": 2.5, "y": 1.5, "height": 0.5}, {"sprite": "#FF0000", "x": 3.5, "y": 1.5, "height": 0.5},
        {"thing": "barrel", "x": 2.5, "y": 1.5, "solid": false}, {"thing": "barrel", "x": 3.5, "y": 1.5}])")));
    const auto appearanceOf = [&](int thing) { return level.definitions[level.things[thing].definition].appearance; };
    CHECK(level.things[0].definition == level.things[1].definition);
    CHECK(appearanceOf(0).height == kHalf);
    CHECK_FALSE(appearanceOf(2).solid);
    CHECK(appearanceOf(3).solid);
    CHECK(appearanceOf(2).sprite == appearanceOf(3).sprite);
}

TEST_CASE("the keys for the whole map are read") {
    const Level level = cleanLevel(readText(roomWith(R"("name": "Keep", "par": 90, "music": "March", "floor": "#102030",
        "lighting": {"fog": 24}, "kit": {"weapons": ["gatling"], "ammo": 0},
        "areas": [{"x": 3, "y": -1, "width": 9, "height": 3, "ceiling": "sky", "ambient": 0.5}])")));
    CHECK(level.name == "Keep");
    CHECK(level.parSeconds == 90);
    CHECK(Path(level.music.value().path).stem() == "march");
    CHECK(level.textures[level.floor].colour == rgb(0x102030));
    CHECK_FALSE(level.lighting.flat);
    CHECK(level.lighting.ambient == 1);
    CHECK(level.lighting.fogCells == Fixed(24));
    CHECK(level.kit.value().weapons == std::vector{level.definitions.find("gatling")});
    CHECK(level.kit->ammo == 0);
    CHECK_FALSE(level.kit->health);
    CHECK(level.areas.at(0).cells == Rect{3, 0, 2, 2});
    CHECK(level.areas[0].ceiling == kOpenSky);
    CHECK(stemOf(level, level.sky) == "mountains");
}

TEST_CASE("every cell and thing can be found in the text") {
    const MapReading reading = readText(R"({"legend": {"█": {"wall": "rock"}, "😀": {"thing": "ammo"}}, "grid": [
"█\u2588█#",
"#\ud83d\ude00@#",
[1, 10, 1, 1]], "things": [{"thing": "ammo", "x": 2.5, "y": 1.5}]})");
    REQUIRE(cleanLevel(reading).things.size() == 2);
    const MapSource& source = reading.source;
    CHECK(source.placeOf({2, 0}) == Place{"map.json", 2, 9});
    CHECK(source.placeOf({2, 1}) == Place{"map.json", 3, 15});
    CHECK(source.placeOf({2, 2}) == Place{"map.json", 4, 9});
    CHECK(source.placeOfThing(0) == Place{"map.json", 3, 3});
    CHECK(source.placeOfThing(1) == Place{"map.json", 4, 28});
    CHECK(source.cellKeys[reading.level->cells[{1, 2}]] == "10");
}
