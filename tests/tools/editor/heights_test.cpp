#include "tools/editor/document/heights.hpp"

#include <fmt/core.h>

#include "engine/core/rng.hpp"
#include "game/content/map_reader.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/resize.hpp"
#include "tools/editor/session/toolbox.hpp"

namespace castellan::editor {
namespace {

using Lines = std::vector<std::string>;

constexpr Fixed kNotch = kHighestStep;
constexpr const char* kHallText = R"({
  "grid": [
    "########",
    "#@.....#",
    "#..#...D",
    "#......#",
    "########"
  ]
})";

Rect only(Cell cell) {
    return spanning(cell, cell);
}

Lines areaLinesOf(const Document& document) {
    Lines lines;
    for (const Json area : document.root()["areas"]) lines.emplace_back(area.source());
    return lines;
}

/// As the game reads it, which must be without a bad value.
TileMap tilesOf(const Document& document) {
    const MapReading reading = readMap(document.file(), document.text());
    CAPTURE(document.text());
    REQUIRE(std::ranges::count(reading.problems, Code::BadValue, &Problem::code) == 0);
    return (reading.level ? reading.level : reading.draft).value().map;
}

TEST_CASE("a floor moves under its ceiling, and moved back it leaves no trace") {
    Document document = documentOf(kHallText);
    raise(document, {only({2, 1})}, -kHalf);
    CHECK(areaLinesOf(document) ==
          Lines{R"({"x": 2, "y": 1, "width": 1, "height": 1, "floor-height": -0.5, "ceiling-height": 1})"});
    CHECK(raise(document, {only({2, 1})}, 9) == 1 + kHalf);
    CHECK(raise(document, {only({2, 1}), Surface::Ceiling}, -kNotch) == 0);
    raise(document, {only({2, 1})}, -1);
    CHECK(document.text() == kHallText);
}

TEST_CASE("cells raised one by one, in any order, become one area") {
    Rng rng{3};
    for (int round = 0; round < 20; ++round) {
        Document document = documentOf(kHallText);
        const auto moveEach = [&](Fixed by) {
            for (std::vector<Cell> cells = cellsOf({4, 1, 3, 3}); !cells.empty();) {
                const auto next = cells.begin() + rng.below(cells.size());
                raise(document, {only(*next)}, by);
                cells.erase(next);
            }
        };
        moveEach(kNotch);
        REQUIRE(areaLinesOf(document) ==
                Lines{R"({"x": 4, "y": 1, "width": 3, "height": 3, "floor-height": 0.25, "ceiling-height": 1})"});
        moveEach(-kNotch);
        REQUIRE(document.text() == kHallText);
    }
}

TEST_CASE("a hall's ceiling is one area, pillars and all, and steps made by hand become stairs") {
    Document document = documentOf(kHallText);
    raise(document, {rectOf(document.size()), Surface::Ceiling}, 2);
    for (int step = 1; step <= 3; ++step) raise(document, {only({7 - step, 3})}, kNotch * step);
    CHECK(areaLinesOf(document) ==
          Lines{R"({"x": 1, "y": 1, "width": 6, "height": 3, "ceiling-height": 3})",
                R"({"x": 4, "y": 3, "width": 3, "height": 1, "floor-height": 0.25, "stairs": "west"})"});
    CHECK(tilesOf(document)[{7, 2}].ceiling == 1);
}

TEST_CASE("a height changes where the author wrote it") {
    const std::string text = R"({"legend": {"a": {"floor-height": 0.5}, "b": {"floor-height": 0.75}},
        "grid": ["@..ab"], "ceiling": "sky", "areas": [
          {"floor-height": 1.0, "x": 1, "y": 0, "width": 2, "height": 1, "floor": "snow"} // the terrace
        ]})";
    Document document = documentOf(text);
    raise(document, {{1, 0, 3, 1}}, kNotch);
    CHECK(document.text() == replaced(replaced(text, "1.0", "1.25"), "@..ab", "@..bb"));
}

TEST_CASE("a wall's top starts from the ceiling beside it, and a door grows by its own entry") {
    Document document = documentOf(kHallText);
    CHECK(raise(document, {only({3, 2}), Surface::Top}, -1) == 0);
    CHECK(raise(document, {only({3, 2}), Surface::Top}, 99) == kHeightLimit - 1);
    raise(document, {only({7, 2}), Surface::Ceiling}, 1);
    CHECK(tilesOf(document)[{3, 2}].top == kHeightLimit);
    CHECK(tilesOf(document)[{7, 2}].ceiling == 2);
    raise(document, {only({7, 2}), Surface::Ceiling}, -1);
    raise(document, {only({3, 2}), Surface::Top}, -99);
    CHECK(rowsOf(document) == rowsOf(documentOf(kHallText)));
    CHECK(areaLinesOf(document).empty());
}

TEST_CASE("a run of notches is one step to undo, and turns back at once from a limit") {
    Document document = documentOf(kHallText);
    Toolbox tools;
    for (int notch = 0; notch < 9; ++notch) tools.raise({only({2, 1})}, kNotch)(document);
    tools.raise({only({2, 1})}, -kNotch)(document);
    CHECK(tilesOf(document)[{2, 1}].floor == kNotch * 3);
    const std::string afterFirstRun = document.text();
    for (int notch = 0; notch < 2; ++notch) tools.raise({only({5, 1})}, kNotch)(document);
    document.undo();
    CHECK(document.text() == afterFirstRun);
    document.undo();
    CHECK(document.text() == kHallText);
}

TEST_CASE("stairs start from the floor at their foot, dig through rock, and have headroom") {
    Document document = documentOf(R"({"grid": ["@..##"], "areas": [
        {"x": 0, "y": 0, "width": 5, "height": 1, "floor-height": 2, "ceiling-height": 3.25}]})");
    buildStairs(document, flightBetween({1, 0}, {4, 0}));
    const TileMap map = tilesOf(document);
    for (int x = 1; x < 5; ++x) {
        CHECK(map[{x, 0}].floor == 2 + kNotch * (x - 1));
        CHECK(canStep(map[{x - 1, 0}], map[{x, 0}]));
    }
    CHECK(flightBetween({5, 5}, {0, 3}).up == Face::West);
    CHECK(flightBetween({5, 5}, {0, 3}, true).up == Face::North);

    setHeight(document, {only({0, 0})}, kHeightLimit);
    const std::string before = document.text();
    CHECK_THROWS_AS(buildStairs(document, flightBetween({0, 0}, {1, 0})), InputError);
    CHECK_THROWS_AS(setHeight(document, {only({2, 0}), Surface::Ceiling}, 1), InputError);
    CHECK(document.text() == before);
}

TEST_CASE("painting a cell keeps its heights") {
    for (const Brush& brush : {wallBrush("wood"), floorBrush("snow"), thingBrush("guard"), kEraser}) {
        Document document = documentOf(R"({"grid": ["@ab"], "legend": {"a": {"floor-height": 1, "ceiling-height": 4},
            "b": {"wall": "rock", "floor-height": 1, "top": 6}}})");
        paint(document, cellsOf({1, 0, 2, 1}), brush);
        const TileMap map = tilesOf(document);
        CHECK((map[{1, 0}].floor == 1 && map[{1, 0}].ceiling == 4 && map[{2, 0}].floor == 1 && map[{2, 0}].top == 6));
    }
}

TEST_CASE("a door, a corridor or a switch that is cut into rock is level with the floor beside it") {
    Document document = documentOf(R"({"grid": ["@####"], "areas": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "floor-height": 2}]})");
    dab(document, {1, 0}, {Brush::Layer::Whole, {{"door", jsonString("door")}}});
    paint(document, cellsOf({2, 0, 2, 1}), kEraser);
    dab(document, {4, 0}, {Brush::Layer::Whole, {{"wall", jsonString("exit-switch")}, {"exit", "true"}}});
    CHECK(areaLinesOf(document) == Lines{R"({"x": 0, "y": 0, "width": 5, "height": 1, "floor-height": 2})"});
}

TEST_CASE("an exit switch rises and falls with the floor before it") {
    const std::string text = "{\n  \"grid\": [\"@.X\"]\n}";
    Document document = documentOf(text);
    raise(document, {only({1, 0})}, kNotch);
    CHECK(tilesOf(document)[{2, 0}].floor == kNotch);
    raise(document, {only({1, 0})}, -kNotch);
    CHECK(document.text() == text);
}

TEST_CASE("a stroke on a step gives it a side, and builds no wall") {
    Document document = documentOf(R"(["@."])");
    Toolbox tools;
    tools.choose(wallBrush("wood"));
    tools.pressOnSide({1, 0});
    tools.release(document)(document);
    CHECK(document[{1, 0}] == Fields{{"side", jsonString("wood")}});
}

/// Maps of 9 by 7 with heights in the legend and in overlapping areas, some of which leave the grid.
struct RandomHeights {
    static constexpr Rect kGrid{0, 0, 9, 7};
    Rng rng{18};

    Cell anywhere() { return {rng.below(kGrid.width), rng.below(kGrid.height)}; }
    Rect anyRect() { return spanning(anywhere(), anywhere()); }
    Document map() {
        std::string rows;
        for (int y = 0; y < kGrid.height; ++y) {
            rows += '"';
            for (int x = 0; x < kGrid.width; ++x) rows += "............##Dabt"[rng.below(18)];
            rows += "\",";
        }
        std::string areas;
        for (int count = rng.below(5); count > 0; --count) {
            const Rect at = grown(anyRect(), rng.below(2));
            const std::array keys{fmt::format(R"("floor-height": {})", rng.between(-4, 4) * 0.3),
                                  fmt::format(R"("stairs": "{}")", castellan::nameOf(kFaces[rng.below(4)])),
                                  fmt::format(R"("ceiling-height": {})", rng.between(5, 7)), std::string(R"("top": 8)"),
                                  std::string(R"("ceiling": "sky")")};
            areas += fmt::format(R"({{"x": {}, "y": {}, "width": {}, "height": {})", at.x, at.y, at.width, at.height);
            for (const std::string& key : keys) areas += rng.chance(2, 5) ? ", " + key : "";
            areas += "},\n";
        }
        return documentOf(fmt::format(R"({{"legend": {{"a": {{"floor-height": 0.5}}, "b": {{"ceiling-height": 6}},
            "t": {{"wall": "rock", "top": 9}}}}, "grid": [{}], "areas": [{}]}})",
                                      rows, areas));
    }
};

bool isAsHigh(const Tile& a, const Tile& b) {
    return a.floor == b.floor && a.ceiling == b.ceiling;
}

TEST_CASE_METHOD(RandomHeights, "raising moves just what it is aimed at, and never spoils a map") {
    for (int round = 0; round < 60; ++round) {
        Document document = map();
        TileMap before = tilesOf(document);
        for (int edit = 0; edit < 8; ++edit) {
            const Surfaces target{rng.chance(1, 2) ? only(anywhere()) : anyRect(), kSurfaces[rng.below(3)]};
            const Fixed asked = kNotch * rng.between(-6, 6) * (rng.chance(1, 10) ? 40 : 1);
            CAPTURE(round, edit, document.text());
            const Fixed by = raise(document, target, asked);
            CHECK((by * asked >= 0 && abs(by) <= abs(asked)));
            const TileMap after = tilesOf(document);
            CAPTURE(document.text());
            int mismatches = 0;
            forEachCell(kGrid, [&](Cell cell) {
                const auto movement = [&](Surface surface) {
                    return target.cells.contains(cell) && target.surface == surface ? by : 0;
                };
                const Tile& old = before[cell];
                const Tile& now = after[cell];
                bool isRight = now.floor == old.floor + movement(Surface::Floor);
                if (!target.cells.contains(cell) || target.surface == Surface::Top) {
                    isRight = isRight && isAsHigh(old, now);
                } else if (target.surface == Surface::Ceiling && old.shape == Shape::Open) {
                    isRight = isRight && now.ceiling == std::min(old.ceiling + by, Fixed(kHeightLimit));
                }
                if (target.surface == Surface::Top && old.shape == Shape::Wall)
                    isRight = isRight &&
                              now.top == std::max(old.top + movement(Surface::Top), highestCeilingAround(after, cell));
                mismatches += isRight ? 0 : 1;
            });
            REQUIRE(mismatches == 0);
            before = after;
        }
    }
}

TEST_CASE_METHOD(RandomHeights, "cells keep their heights when moved, flipped, turned, copied or resized") {
    const HasFront never = [](const std::string&) { return false; };
    for (int round = 0; round < 150; ++round) {
        const Document source = map();
        const bool moves = rng.chance(2, 3);
        Document document = moves || rng.chance(1, 2) ? source : map();
        const Rect from = anyRect();
        // Each cell of this clip is marked with where it came from.
        Clip marks{Grid<int>(from.size())};
        forEachCell(from, [&](Cell cell) { marks.cells[cell - Cell{from.x, from.y}] = cell.y * kGrid.width + cell.x; });
        Clip clip = copyOf(source, from);
        for (int turns = rng.below(3); turns > 0; --turns) {
            const auto transform = static_cast<Transform>(rng.below(4));
            clip = transformed(clip, transform, never);
            marks = transformed(marks, transform, never);
        }
        const Cell corner = anywhere() - Cell{1, 1};
        const Rect bounds = rng.chance(1, 2) ? kGrid : grown(anyRect(), 1);
        const TileMap original = tilesOf(source);
        const TileMap before = tilesOf(document);
        CAPTURE(round, source.text(), document.text());
        moveCells(document, moves ? from : Rect(), clip, corner);
        resize(document, bounds);
        const TileMap after = tilesOf(document);
        CAPTURE(document.text());
        int mismatches = 0;
        forEachCell(intersection(kGrid, bounds), [&](Cell cell) {
            const Tile& now = after[cell - Cell{bounds.x, bounds.y}];
            const bool isPasted = marks.cells.contains(cell - corner);
            if (!isPasted && moves && from.contains(cell)) return;
            const int mark = isPasted ? marks.cells[cell - corner] : 0;
            const Tile& old = isPasted ? original[{mark % kGrid.width, mark / kGrid.width}] : before[cell];
            // Only a written top is as high as 8.
            mismatches += isAsHigh(old, now) && (old.top < 8 || now.top == old.top) ? 0 : 1;
        });
        REQUIRE(mismatches == 0);
    }
}

}  // namespace
}  // namespace castellan::editor
