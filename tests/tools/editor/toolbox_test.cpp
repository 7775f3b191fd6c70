#include "tools/editor/session/toolbox.hpp"

#include "tests/support/scratch_folder.hpp"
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
    const Perspective view(room, {centreOf({0, 1}), angleOf(Face::East), Angle::wholeDegrees(90)}, {200, 200});
    CHECK(view.pickAt({100, 100}) == Pick{{4, 1}, Surface::Top, Face::West});
    // At a focal length of 100, the floor 25 pixels under the horizon is two cells away.
    CHECK(view.pickAt({150, 125}) == Pick{{2, 2}, Surface::Floor});
    CHECK(view.pickAt({150, 75}) == Pick{{2, 2}, Surface::Ceiling});
    CHECK(view.project(std::array{Point3{centreOf({2, 2}), 0}}).at(0).y == Approx(125).margin(0.1));
}

TEST_CASE("picking knows steps, lintels and roofs, and the camera's height and pitch") {
    TileMap yard{Grid<Tile>({6, 1}, {.openToSky = true})};
    yard.tiles[{2, 0}] = {.floor = kHighestStep, .ceiling = 1, .top = 2};
    yard.tiles[{3, 0}] = Tile{.top = 2}.holding(kWallTile);
    Camera camera{centreOf({0, 0}), angleOf(Face::East), Angle::wholeDegrees(90)};
    // What lies at that depth and height, for an eye at `eye` and a horizon on that row.
    const auto pickToward = [&](float depth, float height, float eye = 0.5F, float horizon = 100) {
        return Perspective(yard, camera, {200, 200}).pickAt({100, horizon + 100 * (eye - height) / depth});
    };
    CHECK(pickToward(1.5F, 0.1F) == Pick{{2, 0}, Surface::Floor, Face::West, true});
    CHECK(pickToward(2, 0.25F) == Pick{{2, 0}, Surface::Floor});
    CHECK(pickToward(1.5F, 1.5F) == Pick{{2, 0}, Surface::Ceiling, Face::West, true});
    CHECK(pickToward(2.5F, 0.6F) == Pick{{3, 0}, Surface::Top, Face::West});

    camera.height = 3;
    camera.pitch = Angle::wholeDegrees(-30);
    const float horizon = 100 - 100 / std::sqrt(3.0F);
    CHECK(pickToward(2, 2, 3, horizon) == Pick{{2, 0}, Surface::Top});
    CHECK(pickToward(3, 2, 3, horizon) == Pick{{3, 0}, Surface::Top});
    CHECK_FALSE(pickToward(3, 4, 3, horizon));
}

TEST_CASE("a paste into a map in another folder still finds its files") {
    const ScratchFolder folder;
    folder.write("a/art/moss.png", "");
    const Document source(folder / "a/map.json", R"({"grid": ["m."], "legend": {"m": {"wall": "art/moss.png"}},
        "things": [{"sprite": "art/moss.png", "x": 1.5, "y": 0.5}],
        "areas": [{"x": 1, "y": 0, "width": 1, "height": 1, "floor": "art/moss.png"}]})");
    Document target(folder / "b/map.json", R"([".."])");
    paste(target, copyOf(source, {0, 0, 2, 1}), {0, 0});
    CHECK(stringIn(target[{0, 0}], "wall") == "../a/art/moss.png");
    CHECK(target.root()["things"].at(0)["sprite"].string() == "../a/art/moss.png");
    CHECK(target.root()["areas"].at(0)["floor"].string() == "../a/art/moss.png");
}

}  // namespace
}  // namespace castellan::editor
