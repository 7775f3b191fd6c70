#include <fmt/core.h>

#include "engine/core/rng.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/document/clip.hpp"
#include "tools/editor/document/geometry.hpp"

namespace castellan::editor {
namespace {

using Rows = std::vector<std::string>;

Clip transformedBy(Clip clip, Transform transform) {
    return transformed(std::move(clip), transform, [](const std::string&) { return false; });
}

void moveBy(Document& document, Rect from, Cell by) {
    moveCells(document, from, copyOf(document, from), Cell{from.x, from.y} + by);
}

Rect rectIn(Json area) {
    const auto at = [&](const char* key) { return static_cast<int>(area[key].number()); };
    return {at("x"), at("y"), at("width"), at("height")};
}

/// The floors of all the areas over the cell, in their order.
std::string floorsAt(const Document& document, Cell cell) {
    std::string floors;
    for (const Json area : document.root()["areas"])
        floors += rectIn(area).contains(cell) ? area["floor"].string() : "";
    return floors;
}

TEST_CASE("an area that moves whole keeps its line") {
    const std::string text = R"({"grid": ["$.....", "......"], "areas": [
  {"floor": "snow", "x": 0, "y": 0, "width": 2, "height": 1} // yard
]})";
    Document document = documentOf(text);
    const Rect row{0, 0, 6, 1};
    moveCells(document, row, transformedBy(copyOf(document, row), Transform::FlipAcross), {0, 0});
    CHECK(document.text() == replaced(replaced(text, "$.....", ".....$"), R"("x": 0)", R"("x": 4)"));
}

TEST_CASE("a move or a cut within an area leaves it whole") {
    const std::string text =
        R"({"grid": ["....", ".e..", "...."], "areas": [{"x": 0, "y": 0, "width": 9, "height": 9, "floor": "snow"}]})";
    Document document = documentOf(text);
    moveBy(document, {1, 1, 1, 1}, {1, 0});
    CHECK(document.text() == replaced(text, ".e..", "..e."));
    moveCells(document, {2, 1, 1, 1}, {}, {});
    CHECK(document.text() == replaced(text, ".e..", "...."));
}

TEST_CASE("cells take their areas wherever they are moved, turned or pasted, and other cells keep theirs") {
    const Rect grid{0, 0, 8, 6};
    Rng rng{11};
    const auto anywhere = [&] { return Cell{rng.below(grid.width), rng.below(grid.height)}; };
    const auto randomMap = [&] {
        std::string areas;
        for (const char floor : {'a', 'b', 'a', 'c'}) {
            const Rect at = spanning(anywhere() - Cell{1, 1}, anywhere());
            areas += fmt::format(R"({{"x": {}, "y": {}, "width": {}, "height": {}, "floor": "{}"}},)", at.x, at.y,
                                 at.width, at.height, floor);
        }
        return documentOf(R"({"grid": ["........", "........", "........", "........", "........", "........"],
            "areas": [)" + areas +
                          "]}");
    };
    for (int round = 0; round < 300; ++round) {
        const Document source = randomMap();
        const bool moves = rng.chance(2, 3);
        const Document before = moves || rng.chance(1, 2) ? source : randomMap();
        const Rect from = spanning(anywhere(), anywhere());
        // Each cell of the clip is marked with where it came from.
        Clip marks{Grid<int>(from.size())};
        forEachCell(from, [&](Cell cell) { marks.cells[cell - Cell{from.x, from.y}] = cell.y * grid.width + cell.x; });
        Clip clip = copyOf(source, from);
        for (int turns = rng.below(3); turns > 0; --turns) {
            const auto transform = static_cast<Transform>(rng.below(4));
            clip = transformedBy(clip, transform);
            marks = transformedBy(marks, transform);
        }
        const Cell corner = anywhere() - Cell{1, 1};
        Document after = before;
        moves ? moveCells(after, from, clip, corner) : paste(after, clip, corner);
        CAPTURE(round, before.text(), after.text());
        int mismatches = 0;
        forEachCell(grid, [&](Cell cell) {
            if (marks.cells.contains(cell - corner)) {
                const int mark = marks.cells[cell - corner];
                mismatches += floorsAt(after, cell) != floorsAt(source, {mark % grid.width, mark / grid.width}) ? 1 : 0;
            } else if (!moves || !from.contains(cell)) {
                mismatches += floorsAt(after, cell) != floorsAt(before, cell) ? 1 : 0;
            }
        });
        REQUIRE(mismatches == 0);
    }
}

TEST_CASE("a move splits the area that it cuts, and takes its part away") {
    Document document =
        documentOf(R"({"grid": ["......."], "areas": [{"x": 0, "y": 0, "width": 4, "height": 1, "floor": "s"}]})");
    moveBy(document, {1, 0, 2, 1}, {4, 0});
    std::vector<Rect> areas;
    for (const Json area : document.root()["areas"]) areas.push_back(rectIn(area));
    CHECK(areas == std::vector<Rect>{{0, 0, 1, 1}, {3, 0, 1, 1}, {5, 0, 2, 1}});
}

TEST_CASE("what a move vacates is wall if wall surrounded it") {
    const auto afterMoving = [](const std::string& map, Rect from, Cell by) {
        Document document = documentOf(map);
        moveBy(document, from, by);
        return rowsOf(document);
    };
    CHECK(afterMoving(R"(["3333333", "3@.D333", "3333333"])", {1, 1, 2, 1}, {3, 0}) ==
          Rows{"3333333", "333D@.3", "3333333"});
    CHECK(afterMoving(R"(["#####", "#e..#", "#####"])", {1, 1, 1, 1}, {2, 0}) == Rows{"#####", "#..e#", "#####"});
    CHECK(afterMoving(R"(["....", ".#..", "...."])", {1, 1, 1, 1}, {1, 0}) == Rows{"....", "..#.", "...."});
}

}  // namespace
}  // namespace castellan::editor
