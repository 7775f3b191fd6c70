#include "tools/editor/session/toolbox.hpp"

#include "tests/tools/editor/documents.hpp"
#include "tools/editor/session/picking.hpp"

namespace castellan::editor {
namespace {

using Rows = std::vector<std::string>;

struct Drawing {
    Document document = documentOf(R"(["@g$..", ".....", "....#"])");
    Toolbox tools;

    void stroke(Tool tool, Cell from, Cell to, bool copying = false) {
        if (tool != tools.tool()) tools.choose(tool);
        tools.press(from, copying);
        tools.drag(to);
        release();
    }
    void release() {
        if (const Edit painting = tools.release(document)) painting(document);
    }
    void transform() {
        tools.transform(document, Transform::Clockwise, [](const std::string&) { return false; });
    }
};

TEST_CASE_METHOD(Drawing, "a quick stroke leaves no gaps, and is one step to undo") {
    stroke(Tool::Pencil, {0, 1}, {7, 1});
    CHECK(rowsOf(document)[1] == "#####");
    document.undo();
    CHECK(rowsOf(document)[1] == ".....");
    CHECK_FALSE(document.canUndo());
}

TEST_CASE_METHOD(Drawing, "a stroke that is given up changes nothing") {
    tools.press({0, 0});
    tools.drag({4, 2});
    tools.cancel();
    release();
    CHECK_FALSE(document.canUndo());
}

TEST_CASE_METHOD(Drawing, "a selection that is moved on puts back what it covered") {
    stroke(Tool::Select, {1, 0}, {2, 0});
    stroke(Tool::Select, {1, 0}, {3, 2});
    CHECK(rowsOf(document) == Rows{"@....", ".....", "...g$"});
    stroke(Tool::Select, {3, 2}, {0, 1});
    CHECK(rowsOf(document) == Rows{"@....", "g$...", "....#"});
}

TEST_CASE_METHOD(Drawing, "four turns leave the map as it was, even over the edge") {
    const std::string before = document.text();
    stroke(Tool::Select, {1, 0}, {4, 0});
    for (int quarter = 0; quarter < 4; ++quarter) transform();
    CHECK(document.text() == before);
}

TEST_CASE_METHOD(Drawing, "a copy leaves the start behind, and a cut takes it along") {
    stroke(Tool::Select, {0, 0}, {2, 0});
    tools.copy(document);
    tools.beginPaste(document);
    stroke(Tool::Select, {1, 1}, {1, 1});
    CHECK(rowsOf(document) == Rows{"@g$..", ".g$..", "....#"});

    stroke(Tool::Select, {0, 0}, {1, 0});
    tools.cut(document);
    tools.beginPaste(document);
    stroke(Tool::Select, {1, 2}, {1, 2});
    CHECK(rowsOf(document) == Rows{"..$..", ".g$..", "@g..#"});
}

TEST_CASE_METHOD(Drawing, "a cut start is pasted even where \"player\" gives its angle") {
    document = documentOf(R"({"player": {"angle": "south"}, "grid": ["@.."]})");
    stroke(Tool::Select, {0, 0}, {0, 0});
    tools.cut(document);
    tools.beginPaste(document);
    stroke(Tool::Select, {2, 0}, {2, 0});
    CHECK(rowsOf(document) == Rows{"..@"});
    CHECK(document.root()["player"]["angle"].string() == "south");
}

TEST_CASE_METHOD(Drawing, "the picker takes up a thing, and hands back to the pencil") {
    stroke(Tool::Picker, {1, 0}, {1, 0});
    CHECK(tools.brush == thingBrush("gold-key"));
    CHECK(tools.tool() == Tool::Pencil);
}

TEST_CASE("a pixel of the 3D view leads back to the wall, floor or ceiling that it shows") {
    const TileMap room{Grid<Tile>({4, 3})};
    const Camera camera{centreOf({0, 1}), angleOf(Face::East), Angle::wholeDegrees(90)};
    const Size view{200, 200};
    const Pick wall = pickAt(room, camera, view, {100, 100});
    CHECK(wall.cell == Cell{4, 1});
    CHECK(wall.face == Face::West);

    // At a focal length of 100, the floor 25 pixels under the horizon is two cells away.
    const Pick floor = pickAt(room, camera, view, {150, 125});
    CHECK(floor.cell == Cell{2, 2});
    CHECK_FALSE(floor.face);
    CHECK(pickAt(room, camera, view, {150, 75}).above);
    CHECK(projected(camera, view, floor.place, 0).value().y == Approx(125).margin(0.1));
}

}  // namespace
}  // namespace castellan::editor
