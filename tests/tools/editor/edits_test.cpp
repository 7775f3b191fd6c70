#include "game/content/map_reader.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/document/clip.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/resize.hpp"

namespace castellan::editor {
namespace {

using Rows = std::vector<std::string>;

const std::string kAnnotated =
    "\xEF\xBB\xBF{ // a keep\r\n"
    "\t\"mine\": [1,2],\r\n"
    "\t\"legend\": { // cells\r\n"
    "\t\t// unused, but the author's\r\n"
    "\t\t\"b\": {\"wall\": \"wood\", \"note\": 1}\r\n"
    "\t},\r\n"
    "\t\"grid\": [\r\n"
    "\t\t\"#####\", /* north */\r\n"
    "\t\t\"#@..#\", // hall\r\n"
    "\t\t\"#####\" // south\r\n"
    "\t]\r\n"
    "}";

bool isGuard(const std::string& name) {
    return name == "guard";
}

TEST_CASE("a one-cell edit changes that character and nothing else") {
    Document document = documentOf(kAnnotated);
    dab(document, {2, 1}, thingBrush("guard"));
    CHECK(document.text() == replaced(kAnnotated, "#@..#", "#@e.#"));
}

TEST_CASE("a new kind of cell adds one legend line, which goes again with its last cell") {
    Document document = documentOf(kAnnotated);
    dab(document, {2, 1}, thingBrush("officer"));
    CHECK(document.text() == replaced(replaced(kAnnotated, "#@..#", "#@o.#"), "// cells",
                                      "// cells\r\n\t\t\"o\": {\"thing\": \"officer\"},"));
    dab(document, {2, 1}, kEraser);
    CHECK(document.text() == kAnnotated);
}

TEST_CASE("painting what is already there is not an edit") {
    Document document = documentOf(R"(["1 0"])");
    dab(document, {0, 0}, wallBrush("brick"));
    paint(document, lineOf({1, 0}, {2, 0}), kEraser);
    CHECK_FALSE(document.canUndo());
}

TEST_CASE("rows of numbers stay numbers, and a bare array gains a legend only when it needs one") {
    Document document = documentOf("[[1,  1,  1], [1,  0,  1]]");
    dab(document, {1, 0}, wallBrush("rock"));
    CHECK(document.text() == "[[1, 10,  1], [1,  0,  1]]");
    dab(document, {1, 1}, kStartBrush);
    CHECK(rowsOf(document)[1] == "[1, 100,  1]");
    CHECK(document.root()["legend"]["100"]["start"].boolean());
}

TEST_CASE("a thing and a floor share a cell, and the eraser takes the thing first") {
    Document document = documentOf(R"(["#e#"])");
    dab(document, {1, 0}, floorBrush("#112233"));
    CHECK(textOf(document[{1, 0}]) == R"({"thing": "guard", "floor": "#112233"})");
    dab(document, {1, 0}, kEraser);
    CHECK(textOf(document[{1, 0}]) == R"({"floor": "#112233"})");
}

TEST_CASE("a wall that is made a pushwall keeps its texture") {
    Document document = documentOf(R"(["#", "3"])");
    dab(document, {0, 1}, {Brush::Layer::Whole, {{"push", "true"}}});
    CHECK(textOf(document[{0, 1}]) == R"({"wall": "wood", "push": true})");
}

TEST_CASE("placing the start moves it") {
    Document document = documentOf(R"({"player": {"x": 0.5, "y": 0.5}, "grid": ["@.."]})");
    paint(document, lineOf({1, 0}, {2, 0}), kStartBrush);
    CHECK(document.text() == R"({"grid": ["..@"]})");
}

TEST_CASE("an included legend is used, with its paths led back from the map") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "kit");
    folder.write("kit/tile.png", "");
    folder.write("kit/cells.json", R"({"legend": {"t": {"floor": "tile.png"}}})");
    Document document(folder / "map.json", R"({"include": ["kit/cells.json"], "grid": ["t."]})");
    dab(document, {1, 0}, floorBrush("kit/tile.png"));
    CHECK(document.text() == R"({"include": ["kit/cells.json"], "grid": ["tt"]})");
}

TEST_CASE("a file that is included twice applies once, as it does in the game") {
    const ScratchFolder folder;
    folder.write("base.json", R"({"legend": {"w": {"wall": "wood"}}})");
    folder.write("theme.json", R"({"include": ["base.json"], "legend": {"w": {"wall": "rock"}}})");
    const Path map = folder.write("map.json", R"({"include": ["theme.json", "base.json"], "grid": ["w@"]})");
    CHECK(nameOf(Document(map, readFile(map, kMebibyte))[{0, 0}]) == "rock");
    CHECK(std::ranges::any_of(readMap(map).level.value().textures, [](const TextureSource& texture) {
        return !texture.files.empty() && texture.files.front().ends_with("rock.png");
    }));
}

TEST_CASE("includes that double at each step are read once each") {
    const ScratchFolder folder;
    const auto naming = [](int file) {
        const std::string name = jsonString(std::to_string(file) + ".json");
        return R"({"include": [)" + name + ", " + name + R"(], "grid": ["w@"]})";
    };
    for (int file = 0; file < 60; ++file) folder.write(std::to_string(file) + ".json", naming(file + 1));
    folder.write("60.json", R"({"legend": {"w": {"wall": "wood"}}})");
    CHECK(nameOf(Document(folder / "map.json", naming(0))[{0, 0}]) == "wood");
}

TEST_CASE("a stroke and the legend line that it needs have the text read once") {
    Document document = documentOf(kAnnotated);
    const int before = document.revision();
    dab(document, {2, 1}, thingBrush("officer"));
    CHECK(document.revision() == before + 1);
}

TEST_CASE("a map grows in its own plain wall") {
    Document granite = documentOf(R"({"legend": {"#": {"wall": "granite"}}, "grid": ["#@"]})");
    resize(granite, {0, 0, 3, 2});
    CHECK(rowsOf(granite) == Rows{"#@#", "###"});
    Document barrels = documentOf(R"({"legend": {"#": {"thing": "barrel"}}, "grid": ["#@"]})");
    resize(barrels, {0, 0, 3, 1});
    CHECK(rowsOf(barrels) == Rows{"#@1"});
}

TEST_CASE("a room keeps the doors that are already in its edge") {
    Document document = documentOf(R"(["..D##", ".e###", "....."])");
    drawRoom(document, {0, 0, 5, 3}, wallBrush("wood"));
    CHECK(rowsOf(document) == Rows{"33D33", "3e..3", "33333"});
}

TEST_CASE("a floor fills a room under its things, and stops at its door") {
    const Document document = documentOf(R"([".e$D.", "..###"])");
    CHECK(fillFrom(document, {0, 0}, floorBrush("flagstone")).size() == 5);
    CHECK(fillFrom(document, {0, 0}, wallBrush("wood")).size() == 3);
}

TEST_CASE("turning a clip turns what is in it") {
    Document document =
        documentOf(R"({"legend": {"w": {"wall": "wood", "north": "gears"}}, "grid": ["e>w", "...", "..."],
        "things": [{"thing": "ammo", "x": 0.25, "y": 0.5}]})");
    const Rect row{0, 0, 3, 1};
    moveCells(document, row, transformed(copyOf(document, row), Transform::Clockwise, isGuard), {2, 0});
    CHECK(textOf(document[{2, 0}]) == R"({"thing": "guard", "angle": "south"})");
    CHECK(rowsOf(document)[1] == "..v");
    CHECK(textOf(document[{2, 2}]) == R"({"wall": "wood", "east": "gears"})");
    CHECK(document.root()["things"].at(0).source() == R"({"thing": "ammo", "x": 2.5, "y": 0.25})");
}

TEST_CASE("resizing carries things, areas and comments along") {
    Document document = documentOf(R"({"grid": [
  "abc", // first
  "def" // second
], "areas": [{"x": 1, "y": 0, "width": 2, "height": 2}],
"things": [{"thing": "ammo", "x": 2.5, "y": 0.5}, {"thing": "meal", "x": 0.5, "y": 1.25}]})");
    resize(document, {-1, -1, 3, 4});
    CHECK(document.text() == R"({"grid": [
  "###",
  "#ab", // first
  "#de", // second
  "###"
], "areas": [{"x": 2, "y": 1, "width": 1, "height": 2}],
"things": [{"thing": "meal", "x": 1.5, "y": 2.25}]})");
}

TEST_CASE("an edit past a limit is refused, and changes nothing") {
    Document document = documentOf(kAnnotated);
    CHECK_THROWS_AS(resize(document, {0, 0, 1025, 3}), InputError);
    CHECK_THROWS_AS(resize(document, {5, 0, 3, 3}), InputError);
    CHECK(document.text() == kAnnotated);
}

TEST_CASE("a short row is made whole when it is painted") {
    Document document = documentOf(R"(["####", "#", "####"])");
    dab(document, {2, 1}, thingBrush("guard"));
    CHECK(rowsOf(document)[1] == "##e#");
}

TEST_CASE("a list that ends in a comma still does after an edit") {
    const std::string text = "{\n  \"grid\": [\n    \"@.\", // hall\n  ],\n}";
    Document document = documentOf(text);
    resize(document, {0, 0, 2, 2});
    setSetting(document, "things", "[]");
    CHECK(document.text() == "{\n  \"grid\": [\n    \"@.\", // hall\n    \"##\",\n  ],\n  \"things\": [],\n}");
    setSetting(document, "things", "");
    resize(document, {0, 0, 2, 1});
    CHECK(document.text() == text);
}

TEST_CASE("a setting goes where the formatter would put it, and leaves no trace when it is removed") {
    const std::string text = "{\n  \"name\": \"A\", // title\n  \"grid\": [\"@\"]\n}\n";
    Document document = documentOf(text);
    setSetting(document, "par", "90");
    CHECK(document.text() == replaced(text, "// title", "// title\n  \"par\": 90,"));
    setSetting(document, "par", "");
    CHECK(document.text() == text);
}

}  // namespace
}  // namespace castellan::editor
