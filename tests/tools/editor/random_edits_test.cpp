#include "engine/core/rng.hpp"
#include "game/content/map_reader.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/document/clip.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/heights.hpp"
#include "tools/editor/document/map_file.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/resize.hpp"

namespace castellan::editor {
namespace {

const std::array<std::string, 6> kOpenings{
    newMapText("New"),
    "{\"legend\": {\"w\": {\"wall\": \"wood\",},}, \"grid\": [[1,1,1,1,], \"#@.w\" /* kept */ , \"####\", // kept\n],\n"
    R"("lighting": {"fog": 3,}, "areas": [{"x": 0, "y": 1, "width": 3, "height": 2,},], "things": [{"thing": "ammo", "x": 2, "y": 1},],})",
    "[[1,1,1,1],[1,0,0,1],[1,1,1,1]]",
    R"({"mine":{"a":[]},"legend":{"é":{"wall":"wood"},"#":{"wall":"rock"}},"grid":["é##\u00e9","#@e#","####"]})",
    "\xEF\xBB\xBF/* kept */{\r\n\"grid\": [ /* kept */\r\n  [1, 1, 1 /* kept */ , 1], // kept\r\n  \"#@.#\" // "
    "kept\r\n  , "
    "\"####\"\r\n], \"things\": [ // kept\r\n], \"mine\": 1}",
    R"({"player": {"x": 1.5, "y": 1.5}, "grid": ["####", "#..#", "####"], "things": [{"thing": "ammo", "x": 2.25,
        "y": 1.5}], "areas": [{"x": 1, "y": 1, "width": 2, "height": 1, "floor": "#102030"}]})"};

int commentsIn(std::string_view text) {
    int count = 0;
    for (std::size_t at = text.find("kept"); at != text.npos; at = text.find("kept", at + 1)) ++count;
    return count;
}

void editAtRandom(Document& document, Rng& rng) {
    const std::array brushes{wallBrush("brick"),      wallBrush("gears"),  wallBrush("#ff8800"),
                             floorBrush("flagstone"), thingBrush("guard"), thingBrush("hound"),
                             thingBrush("medkit"),    kStartBrush,         kEraser};
    const Size size = document.size();
    const auto anywhere = [&] { return Cell{rng.below(size.width), rng.below(size.height)}; };
    const Brush& brush = brushes[rng.below(brushes.size())];
    const Cell cell = anywhere();
    const Rect area = spanning(cell, anywhere());
    const auto transform = static_cast<Transform>(rng.below(4));
    const HasFront hasFront = [](const std::string& name) { return name != "medkit"; };
    switch (rng.below(13)) {
        case 0: return paint(document, lineOf(cell, anywhere() + Cell{1, -1}), brush);
        case 1: return paint(document, fillFrom(document, cell, brush), brush);
        case 2: return drawRoom(document, area, brush);
        case 3: return placeFreely(document, {cell.x + 0.25, cell.y + 0.75}, thingBrush("ammo"));
        case 4: return paste(document, withoutStart(copyOf(document, area)), anywhere());
        case 5: return moveCells(document, area, transformed(copyOf(document, area), transform, hasFront), anywhere());
        case 6: return clear(document, area);
        case 7: return resize(document, grown(area, rng.between(1, 2)));
        case 8: return setSetting(document, "name", rng.chance(1, 3) ? "" : jsonString("a \"name\"\n{}"));
        case 9:
        case 10: return void(raise(document, {area, kSurfaces[rng.below(3)]}, kHighestStep * rng.between(-8, 8)));
        case 11: return buildStairs(document, flightBetween(cell, anywhere()));
        default: return setSettingField(document, "lighting", "fog", rng.chance(1, 3) ? "" : "12");
    }
}

TEST_CASE("any edits can be undone and redone to the byte, and once saved they load the same") {
    const ScratchFolder folder;
    Rng rng{7};
    for (int round = 0; round < 100; ++round) {
        const std::string& opening = kOpenings[round % kOpenings.size()];
        MapFile file(folder.write("map.json", opening), folder / "recovery");
        Document& document = file.document();
        std::vector<std::string> history{opening};
        for (int edit = 0; edit < 20; ++edit) {
            CAPTURE(round, edit, history.back());
            editAtRandom(document, rng);
            if (document.text() != history.back()) history.push_back(document.text());
        }
        CAPTURE(round, document.text());
        if (document.size().width > 3) CHECK(commentsIn(document.text()) >= commentsIn(opening) - 1);
        CHECK(bool(document.root()["mine"]) == bool(documentOf(opening).root()["mine"]));

        file.save();
        const MapReading reading = readMap(folder / "map.json");
        for (const Problem& problem : reading.problems) {
            CAPTURE(problem.message);
            CHECK((!isError(problem.code) || problem.code == Code::StartInWall));
        }
        REQUIRE(reading.draft.has_value() != reading.level.has_value());
        const Level& level = reading.level ? *reading.level : *reading.draft;
        REQUIRE(level.cells.size() == document.size());
        int mismatches = 0;
        forEachCell(rectOf(document.size()), [&](Cell cell) {
            mismatches += reading.source.cellKeys[level.cells[cell]] != document.keys()[document.kindAt(cell)] ? 1 : 0;
            mismatches += (level.map[cell].blocksBodies) != isBuilt(document[cell]) ? 1 : 0;
        });
        CHECK(mismatches == 0);

        for (std::size_t step = history.size() - 1; step > 0; --step) {
            document.undo();
            REQUIRE(document.text() == history[step - 1]);
        }
        CHECK_FALSE(document.canUndo());
        while (document.canRedo()) document.redo();
        CHECK(document.text() == history.back());
    }
}

}  // namespace
}  // namespace castellan::editor
