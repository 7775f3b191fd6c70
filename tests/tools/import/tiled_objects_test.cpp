#include "tests/tools/import/tmx.hpp"

using namespace castellan;

namespace {

Position inCells(double x, double y) {
    return {Fixed::nearest(x), Fixed::nearest(y)};
}

}  // namespace

TEST_CASE_METHOD(TmxFolder, "a tile object hangs from the point that its tileset's alignment names") {
    const auto [alignment, x, y] = GENERATE(table<std::string, double, double>({{"unspecified", 5, 3.5},
                                                                                {"topleft", 5, 4.5},
                                                                                {"top", 4, 4.5},
                                                                                {"topright", 3, 4.5},
                                                                                {"left", 5, 4},
                                                                                {"center", 4, 4},
                                                                                {"right", 3, 4},
                                                                                {"bottomleft", 5, 3.5},
                                                                                {"bottom", 4, 3.5},
                                                                                {"bottomright", 3, 3.5}}));
    writeTileset("", "objectalignment='" + alignment + "'");
    const Level level =
        levelFrom(writeTmx(room() + objects(R"(<object gid="2" x="64" y="64" width="32" height="16"/>)")));
    CHECK(level.things.at(0).position == inCells(x, y));
}

TEST_CASE_METHOD(TmxFolder, "an object turns clockwise about its own x and y") {
    const auto [rest, x, y] = GENERATE(
        table<std::string, double, double>({{R"(width="32" height="16" rotation="90">)", 3.5, 5},
                                            {R"(width="32" height="16" rotation="180"><ellipse/>)", 3, 3.5},
                                            {R"(gid="2" width="32" height="16" rotation="90">)", 4.5, 5},
                                            {R"(gid="2" rotation="-90">)", 3.5, 3.5},
                                            {R"(rotation="45"><point/>)", 4, 4},
                                            {R"(rotation="90"><polygon points="0,0 32,0 32,-16"/>)", 4.5, 5}}));
    CAPTURE(rest);
    const Level level =
        levelFrom(writeTmx(room() + objects(R"(<object type="guard" x="64" y="64" )" + rest + "</object>")));
    CHECK(level.things.at(0).position == inCells(x, y));
}

TEST_CASE_METHOD(TmxFolder, "offsets of groups, layers and tilesets add up, and count from the walls") {
    writeTileset(R"(<tileoffset x="4" y="-2"/>)");
    const Level level = levelFrom(writeTmx(room(R"(offsetx="8")") + R"(<group offsetx="16"><group offsety="32">
        <objectgroup offsetx="16" offsety="-16">
          <object type="guard" x="16" y="24"/> <object gid="2" x="16" y="64" width="32" height="32"/>
        </objectgroup></group></group>)"));
    CHECK(level.things.at(0).position == inCells(2.5, 2.5));
    CHECK(level.things.at(1).position == inCells(4, 3.75));
}

TEST_CASE_METHOD(TmxFolder, "on a grid of any shape, an object is in the cell that Tiled shows it on") {
    const auto [shape, object] = GENERATE(table<std::string, std::string>(
        {{R"("isometric")", R"(x="40" y="56")"},
         {R"("isometric")", R"(gid="2" x="48" y="64" width="32" height="16")"},
         {R"("oblique" skewx="8")", R"(x="80" y="56")"},
         {R"("staggered" staggeraxis="y" staggerindex="odd")", R"(x="96" y="32")"},
         {R"("staggered" staggeraxis="y" staggerindex="even")", R"(x="80" y="32")"},
         {R"("hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="16")", R"(x="64" y="64")"}}));
    CAPTURE(shape, object);
    const Path file =
        writeTmx(room() + objects("<object type='guard' " + object + "/>"), "tilewidth='32' orientation=" + shape);
    CHECK(levelFrom(file).things.at(0).position == centreOf({2, 3}));
}

TEST_CASE_METHOD(TmxFolder, "an object has all that its template has, unless it says otherwise") {
    write("other.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)");
    write("guard.tj", R"({"type": "template", "object": {"type": "guard", "rotation": 90, "properties": [
        {"name": "ambush", "type": "bool", "value": true}, {"name": "difficulty", "value": "hard"}]}})");
    write("vase.tx",
          R"(<template><tileset firstgid="1" source="other.tsx"/><object gid="2" width="16" height="16"/></template>)");
    const Level level = levelFrom(writeTmx(room() + objects(R"(
        <object template="guard.tj" x="24" y="24">)" + properties({{"ambush", "false"}}) +
                                                            R"(</object>
        <object template="guard.tj" type="officer" rotation="0" x="40" y="24"/>
        <object template="vase.tx" x="32" y="48"/> <object template="gone.tx" x="32" y="48"/>)")));
    REQUIRE(level.things.size() == 3);
    CHECK((!level.things[0].ambush && level.things[0].lowestDifficulty == Difficulty::Hard));
    CHECK(level.things[0].angle == angleOf(Face::South));
    CHECK(level.definitions[level.things[1].definition].name == "officer");
    CHECK((level.things[1].ambush && level.things[1].angle == angleOf(Face::East)));
    CHECK(level.things[2].position == centreOf({2, 2}));
    CHECK(imageOf(level, level.definitions[level.things[2].definition].appearance.sprite)[{0, 0}].colour ==
          texel(8, 0));
    CHECK(notes(import, R"(left out the template "gone.tx")"));
}

TEST_CASE_METHOD(TmxFolder, "layers named for floor and ceiling come in, with their tiles' heights") {
    writeTileset("<tile id='2'>" + properties({{"floorHeight", "0.25"}}) + "</tile><tile id='4'>" +
                 properties({{"ceiling", "sky"}}) + "</tile>");
    const Level level =
        levelFrom(writeTmx(layer("Ground", {"22222", "22302", "22222"}) + layer("Rooms", {"11111", "10001", "11111"}) +
                           layer("ceiling", {"45000", "00000", "00000"}, R"(offsetx="16" offsety="16")")));
    CHECK(planOf(level) == Strings{"#####", "#...#", "#####"});
    CHECK(stemOf(level, level.typeAt({1, 1}).floor) == "2");
    CHECK(stemOf(level, level.typeAt({2, 1}).floor) == "3");
    CHECK(level.typeAt({3, 1}).floor == kNoTexture);
    CHECK(level.map[{2, 1}].floor == Fixed::ratio(1, 4));
    CHECK(stemOf(level, level.typeAt({1, 1}).ceiling) == "4");
    CHECK(level.map[{2, 1}].openToSky);
    CHECK(notes(import, R"("Rooms" was taken for the walls)"));
}

TEST_CASE_METHOD(TmxFolder, "properties of the map, of tiles and of objects become our keys") {
    writeTileset("<tile id='1'>" + properties({{"Top", "3"}, {"text", "12"}, {"north", "sheet.png"}}) + "</tile>" +
                 "<tile id='2' class='door'>" + properties({{"key", "gold"}}) + "</tile><tile id='3' type='guard'/>");
    const Level level = levelFrom(writeTmx(
        properties({{"name", "A &amp; B"}, {"fog", "12"}, {"ceiling", "#ff102030"}, {"par", "90"}}) +
        layer("walls", {"21111111", "10304001", "11111111"}) +
        objects(R"(<object name="start" x="24" y="24">)" + properties({{"angle", "North"}}) + "</object>" +
                R"(<object x="56" y="24">)" + properties({{"turn", "west"}, {"light", "4"}}) + "</object>" +
                R"(<object type="grate" x="88" y="24"/><object x="104" y="24">)" +
                properties({{"thing", "statue"}, {"height", "1.5"}, {"floor_height", "-0.25"}}) + "</object>")));
    CHECK(level.name == "A & B");
    CHECK(level.lighting.fogCells == Fixed(12));
    CHECK(level.textures[level.ceiling].colour == rgb(0x102030));
    CHECK(planOf(level).at(1) == "#.D..=.#");
    CHECK((level.typeAt({0, 0}).top == Fixed(3) && level.typeAt({0, 0}).text == "12"));
    CHECK(stemOf(level, level.typeAt({0, 0}).faces[indexOf(Face::North)]) == "dark sheet");
    CHECK(level.definitions[level.typeAt({2, 1}).key].name == "gold-key");
    CHECK(level.startAngle == angleOf(Face::North));
    CHECK((level.typeAt({3, 1}).turn == angleOf(Face::West) && level.typeAt({3, 1}).lightRadius == 4));
    REQUIRE(level.things.size() == 2);
    CHECK(level.things[0].position == centreOf({4, 1}));
    CHECK(level.definitions[level.things[1].definition].appearance.height == Fixed::ratio(3, 2));
    CHECK(level.map[{6, 1}].floor == Fixed::ratio(-1, 4));
}

TEST_CASE_METHOD(TmxFolder, "a shape gives its keys to the cells whose centres it covers") {
    const Level level = levelFrom(
        writeTmx(room() + objects(R"(<object x="16" y="16" width="48" height="16">)" +
                                  properties({{"stairs", "east"}, {"floor-height", "0.25"}}) +
                                  R"(</object><object x="16" y="48"><polygon points="0,0 56,0 0,56"/>)" +
                                  properties({{"floor-height", "0.5"}, {"text", "Mind the step"}}) + "</object>")));
    Strings quarters(6);
    forEachCell({1, 1, 4, 6}, [&](Cell cell) {
        quarters[cell.y - 1] += std::to_string(floorToInt(level.map[cell].floor * 4));
        CHECK(level.typeAt(cell).text.empty() == (cell.y < 3 || level.map[cell].floor == 0));
    });
    CHECK(quarters == Strings{"1230", "0000", "2220", "2200", "2000", "0000"});
}

TEST_CASE_METHOD(TmxFolder, "a property that another game meant otherwise is left out, and said") {
    writeTileset("<tile id='0'>" + properties({{"wall", "mossy"}, {"key", "gold"}, {"speed", "3"}, {"top", "2"}}) +
                 "</tile>");
    const Level level = levelFrom(writeTmx(properties({{"music", "boss2"}}) + room() +
                                           objects(R"(<object type="guard" x="24" y="24">)" +
                                                   properties({{"light", "true"}, {"ambush", "true"}}) + "</object>")));
    CHECK(stemOf(level, level.typeAt({0, 0}).faces[1]) == "1");
    CHECK(level.typeAt({0, 0}).top == Fixed(2));
    CHECK(level.things.at(0).ambush);
    for (const std::string name : {"wall", "key", "light", "music"})
        CHECK(notes(import, "left out the property \"" + name));
    CHECK(notes(import, R"(no keys of ours: "speed")"));
}
