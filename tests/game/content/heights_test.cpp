#include "tests/game/content/maps.hpp"

namespace castellan {
namespace {

MapReading readRow(const std::string& row, const std::string& members) {
    return readMap("map.json", "{" + members + R"(, "grid": [")" + row + R"("]})");
}

Level levelOfRow(const std::string& row, const std::string& members) {
    return readRow(row, members).level.value();
}

using Heights = std::vector<double>;

Heights heightsOf(const Level& level, Fixed Tile::*height) {
    Heights heights;
    for (const Tile& tile : level.map.tiles.values()) heights.push_back(static_cast<double>(tile.*height));
    return heights;
}

std::string textureName(const Level& level, TextureId id) {
    return Path(level.textures[id].files.at(0)).stem().string();
}

}  // namespace

TEST_CASE("a later area wins, a cell's own entry wins over all, and a ceiling follows its floor") {
    const Level level = levelOfRow("@..a", R"("legend": {"a": {"floor-height": -2}}, "areas": [
        {"x": 1, "y": 0, "width": 3, "height": 1, "floor-height": 1},
        {"x": 2, "y": 0, "width": 2, "height": 1, "floor-height": 2}])");
    CHECK(heightsOf(level, &Tile::floor) == Heights{0, 1, 2, -2});
    CHECK(heightsOf(level, &Tile::ceiling) == Heights{1, 2, 3, -1});
    CHECK(heightsOf(level, &Tile::top) == Heights{2, 3, 3, 3});
}

TEST_CASE("in a tall room a door stays one cell high, and walls rise to the ceiling") {
    const Level level =
        levelOfRow("#@D=P#", R"("areas": [{"x": 1, "y": 0, "width": 4, "height": 1, "ceiling-height": 3}])");
    CHECK(heightsOf(level, &Tile::ceiling) == Heights{1, 3, 1, 1, 1, 1});
    CHECK(heightsOf(level, &Tile::top) == Heights{3, 3, 3, 1, 1, 1});
}

TEST_CASE("stairs rise a quarter a row, from a first row that may be off the grid") {
    const auto floors = [](const std::string& way, int x) {
        return heightsOf(levelOfRow("@..", R"("areas": [{"y": 0, "height": 1, "width": 4, "floor-height": 1, "x": )" +
                                               std::to_string(x) + R"(, "stairs": ")" + way + R"("}])"),
                         &Tile::floor);
    };
    CHECK(floors("east", 0) == Heights{1, 1.25, 1.5});
    CHECK(floors("east", -1) == Heights{1.25, 1.5, 1.75});
    CHECK(floors("west", 0) == Heights{1.75, 1.5, 1.25});
    CHECK(floors("north", 0) == Heights{1, 1, 1});
}

TEST_CASE("a height out of range, or a ceiling below its floor, is an error at its place") {
    const auto errorAt = [](const std::string& members, const std::string& culprit) {
        const MapReading reading = readRow("@a..", members);
        const auto error = std::ranges::find(reading.problems, Code::BadValue, &Problem::code);
        REQUIRE(error != reading.problems.end());
        const std::string text = "{" + members + R"(, "grid": ["@a.."]})";
        CHECK(text.substr(error->place.column - 1, culprit.size()) == culprit);
        CHECK_FALSE(reading.level);
    };
    errorAt(R"("legend": {"a": {"floor-height": 32.5}})", "32.5");
    errorAt(R"("legend": {"a": {"floor-height": 2, "ceiling-height": 1}})", "a..");
    errorAt(
        R"("legend": {"a": {}}, "areas": [{"x": 0, "y": 0, "width": 4, "height": 1, "floor-height": 31.5, "stairs": "east"}])",
        R"("east")");
}

TEST_CASE("decorations do not repeat up a wall, and steps and doorways match the wall nearby") {
    const Level level = levelOfRow("b@sDwX.u", R"("legend": {"b": {"wall": "granite-banner"}, "w": {"wall": "wood"},
        "u": {"wall": "wood", "upper": "timber"}, "s": {"floor-height": 0.25, "side": "rock"}})");
    std::vector<std::string> sides;
    for (const Tile& tile : level.map.tiles.values()) {
        sides.push_back(textureName(level, level.materials[tile.material].sides[indexOf(Face::East)]));
    }
    CHECK(sides == std::vector<std::string>{"granite", "granite", "rock", "wood", "wood", "wood", "wood", "timber"});
}

}  // namespace castellan
