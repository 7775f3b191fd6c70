#include "tests/tools/import/imported.hpp"

using namespace castellan;

namespace {

/// Tile 2 is flipped both ways, and tile 3 is a door.
const std::string kWalls =
    R"({"name": "Walls", "width": 5, "height": 3, "data": [1,1,1,1,1, 3221225474,0,3,0,1, 1,1,1,1,1]})";
const std::string kTileset = R"("image": "sheet.png", "tilewidth": 2, "tileheight": 2, "columns": 2, "margin": 1,
                                "spacing": 1, "tiles": [{"id": 2, "type": "door"}])";

Path writeMap(const ScratchFolder& folder, const std::string& layers, const std::string& tileset = kTileset) {
    RgbaImage sheet({7, 7});
    forEachCell(rectOf(sheet.size()), [&](Pixel at) {
        sheet[at] = {rgb(static_cast<std::uint32_t>(at.x << 8 | at.y)), 255};
    });
    writePng(folder / "sheet.png", sheet);
    return folder.write("map.tmj", R"({"tilewidth": 32, "tileheight": 32, "layers": [)" + layers +
                                       R"(], "tilesets": [{"firstgid": 1, )" + tileset + "}]}");
}

Rgb cornerOfWall(const Level& level, Cell cell) {
    return readImage(level.textures[level.typeAt(cell).faces[1]].files.at(0))[{0, 0}].colour;
}

}  // namespace

TEST_CASE("a Tiled map brings its walls, tiles and objects") {
    const ScratchFolder folder;
    folder.write("set.tsj", '{' + kTileset + '}');
    const Path file = writeMap(folder, R"({"name": "sketch", "data": []}, {"layers": [)" + kWalls + R"(]}, {"objects": [
        {"name": "Player Start", "x": 48, "y": 48, "rotation": 90},
        {"class": "guard", "x": 96, "y": 32, "width": 32, "height": 32,
         "properties": [{"name": "angle", "value": "west"}, {"name": "ambush", "value": true}]},
        {"gid": 4, "x": 96, "y": 64, "width": 32, "height": 32},
        {"name": "exit", "x": 140, "y": 48}, {"name": "trigger", "x": 48, "y": 48}]})",
                               GENERATE(as<std::string>(), kTileset, R"("source": "set.tsj")"));
    const Import import = importMaps(file, "");
    const Level level = levelsOf(import, folder).at(0);

    CHECK(planOf(level) == Strings{"#####", "#.D.#", "#####"});
    CHECK(cornerOfWall(level, {0, 0}) == rgb(0x0101));
    CHECK(cornerOfWall(level, {0, 1}) == rgb(0x0502));
    CHECK(cornerOfWall(level, {2, 1}) == rgb(0x0104));
    CHECK(level.typeAt({4, 1}).exit == Exit::Normal);
    CHECK(level.start == centreOf({1, 1}));
    CHECK(level.startAngle == angleOf(Face::South));
    REQUIRE(level.things.size() == 2);
    CHECK((level.things[0].ambush && level.things[0].angle == angleOf(Face::West)));
    for (const Thing& thing : level.things) CHECK(thing.position == centreOf({3, 1}));
    CHECK(notes(import, R"(layers "sketch")"));
    CHECK(notes(import, R"("trigger")"));
}

TEST_CASE("uncompressed base64 layers are read") {
    const ScratchFolder folder;
    const Path file =
        writeMap(folder, R"({"name": "only", "width": 3, "height": 3, "encoding": "base64", "compression": "",
        "data": "AQAAAAEAAAABAAAAAQAAAAAAAAACAACAAQAAAAEAAAABAAAA"})");
    const Level level = levelsOf(importMaps(file, ""), folder).at(0);
    CHECK(planOf(level) == Strings{"###", "#.#", "###"});
    CHECK(cornerOfWall(level, {2, 1}) == rgb(0x0501));
}

TEST_CASE("without its tileset, a Tiled map shows the numbered walls") {
    const ScratchFolder folder;
    const Import import = importMaps(writeMap(folder, kWalls, R"("source": "set.tsx")"), "");
    const Level level = levelsOf(import, folder).at(0);
    CHECK(stemOf(level, level.typeAt({0, 1}).faces[1]) == "concrete");
    CHECK(notes(import, R"(left out the tileset "set.tsx")"));
}

TEST_CASE("a Tiled map that cannot be read is answered with what to change") {
    const ScratchFolder folder;
    checkRefused(
        writeMap(folder, R"({"name": "walls", "compression": "zlib", "width": 3, "height": 3, "data": "eJw="})"),
        "zlib data is damaged");
    checkRefused(writeMap(folder, R"({"name": "walls", "chunks": []})"), "nothing is painted");
    checkRefused(writeMap(folder, R"({"name": "a", "data": []}, {"name": "b", "data": []})"),
                 R"(--layer from "a", "b")");
    checkRefused(writeMap(folder, kWalls), R"(no tile layer "roof")", "roof");
    checkRefused(writeMap(folder, R"({"width": 2, "height": 2, "data": [1]})"), "holds 1");
    checkRefused(writeMap(folder, R"({"width": 1e9, "height": 1e9, "data": [1]})"), "1024");
}

TEST_CASE("a layer painted from edge to edge has its commonest inner tile for a floor") {
    const ScratchFolder folder;
    const Import import =
        importMaps(writeMap(folder, R"({"width": 5, "height": 3, "data": [1,1,1,1,1, 1,4,2,4,1, 1,1,1,1,1]})"), "");
    const Level level = levelsOf(import, folder).at(0);
    CHECK(planOf(level) == Strings{"#####", "#.#.#", "#####"});
    CHECK(stemOf(level, level.typeAt({1, 1}).floor) == "4");
    CHECK(notes(import, "tile 4 was taken for floor"));
}
