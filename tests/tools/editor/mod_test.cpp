#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/editor/document/includes.hpp"
#include "tools/editor/document/object_edits.hpp"
#include "tools/editor/document/selection_edits.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {
namespace {

using FileNames = std::vector<std::string>;

constexpr const char* kGuardedHall =
    R"({"grid": ["########", "#@.e..e#", "#......#", "#......#", "#......X", "########"],
    "things": [{"thing": "hound", "x": 2.5, "y": 2.5}, {"thing": "ammo", "x": 2.5, "y": 2.5}]})";

void dragOut(Toolbox& tools, Document& document, Cell from, Cell to, bool control = false) {
    tools.press(from, control);
    tools.drag(to);
    if (const Edit edit = tools.release(document)) edit(document);
    tools.keepWithin(document);
}

}  // namespace

TEST_CASE("an area is drawn, resized by its edge, moved by its middle, chosen from under another, and removed") {
    Document document("/map.json", kGuardedHall);
    Toolbox tools;
    tools.choose(Brush{Brush::Layer::Surface, {{"floor", "\"wood\""}}});
    tools.choose(Tool::Area);
    dragOut(tools, document, {3, 3}, {1, 1});
    CHECK(areasOf(document) == std::vector{AreaText{{1, 1, 3, 3}, {{"floor", "\"wood\""}}}});
    dragOut(tools, document, {3, 2}, {4, 4});
    CHECK(areaAt(document, 0).cells == Rect{1, 1, 4, 3});
    dragOut(tools, document, {2, 2}, {4, 3});
    CHECK(areaAt(document, 0).cells == Rect{3, 2, 4, 3});

    tools.brush = {};
    dragOut(tools, document, {4, 3}, {5, 3}, true);
    setItemField(document, "areas", 1, "ambient", "0.5");
    CHECK(areasGivingTo(document, {4, 3}) == std::map<std::string, int>{{"ambient", 1}, {"floor", 0}});
    CHECK(tools.area == 1);
    dragOut(tools, document, {4, 3}, {4, 3});
    CHECK(tools.area == 0);
    tools.erase(document);
    tools.erase(document);
    CHECK(document.text() == kGuardedHall);
}

TEST_CASE("a key goes to all of a selection that can take it, as one step") {
    Document document("/map.json", kGuardedHall);
    const Definitions definitions = readMap("/map.json", kGuardedHall).level->definitions;
    setInAll(document, definitions, {0, 0, 5, 4}, "ambush", "true");
    CHECK(isSet(document[{3, 1}], "ambush"));
    CHECK_FALSE(isSet(document[{6, 1}], "ambush"));
    CHECK(document[{2, 1}].empty());
    CHECK(document.root()["things"].at(0)["ambush"].boolean());
    CHECK_FALSE(document.root()["things"].at(1)["ambush"]);
    document.undo();
    CHECK(document.text() == kGuardedHall);
}

TEST_CASE("painting does not ask for the inspector, and picking does") {
    Document document("/map.json", kGuardedHall);
    Toolbox tools;
    dragOut(tools, document, {1, 2}, {4, 4});
    CHECK(tools.inspections == 0);
    tools.pick(document, {1, 1});
    CHECK(tools.inspections == 1);
}

TEST_CASE("includes are added and removed, whatever form the map had") {
    Document document("/map.json", GENERATE(as<std::string>(), "[[1]]", R"({"grid": ["@"], "include": "a.json"})"));
    for (const char* file : {"a.json", "b.json", "a.json"}) addInclude(document, file);
    CHECK(includesIn(document.root()) == FileNames{"a.json", "b.json"});
    document.splice(removingInclude(document.root(), "a.json"));
    CHECK(includesIn(document.root()) == FileNames{"b.json"});
    document.splice(removingInclude(document.root(), "b.json"));
    CHECK_FALSE(document.root()["include"]);
}

TEST_CASE("a campaign is begun, given a level that has its includes, put in order, and undone") {
    const ScratchFolder folder;
    folder.write("shared.json", R"({"legend": {"w": {"wall": "wood"}}})");
    Session session(folder.write("hall.json", kGuardedHall), folder / "data");
    CHECK_FALSE(session.campaign);
    session.startCampaign();
    REQUIRE(session.campaign);
    session.campaign->change([](Json root) { return addingInclude(root, "shared.json"); });
    session.campaign->setOfLevel(0, "text", jsonString("In."));
    session.newLevel();
    CHECK(session.document().file() == folder / "02.json");
    CHECK(includesIn(session.document().root()) == FileNames{"shared.json"});

    session.campaign->swapLevels(0, 1);
    const auto onDisk = [&] { return readCampaign(folder.path()).campaign.value().levels; };
    CHECK(onDisk().at(1).text == "In.");
    session.campaign->removeLevel(1);
    CHECK(onDisk().size() == 1);
    session.campaign->undo();
    CHECK(onDisk().at(1).text == "In.");
    CHECK(Document(folder / "hall.json", kGuardedHall).legend().entryOf("w") == Fields{{"wall", "\"wood\""}});

    const std::string elsewhere = R"({"levels": [{"map": "hall.json"}]})";
    folder.write("campaign.json", elsewhere);
    CHECK_THROWS_AS(session.campaign->set("name", jsonString("Mine")), InputError);
    CHECK(readFile(folder / "campaign.json", kMebibyte) == elsewhere);
}

TEST_CASE("the files beside a level are sorted by what they are, and its campaign's count too") {
    const ScratchFolder folder;
    for (const char* name : {"maps", "art"}) create_directories(folder / name);
    folder.write("campaign.json", R"({"levels": [{"map": "maps/hall.json"}]})");
    folder.write("maps/other.json", kGuardedHall);
    folder.write("shared.json", R"({"definitions": {}})");
    folder.write("art/urn.obj", "v 0 0 0");
    folder.write("art/sketch.ase", "An Aseprite file");
    writePng(folder / "art/wall.png", RgbaImage({2, 2}));
    const OwnFiles own = filesBeside(folder.write("maps/hall.json", kGuardedHall));
    CHECK(own.images == FileNames{"../art/wall.png"});
    CHECK(own.models == FileNames{"../art/urn.obj"});
    CHECK(own.maps == FileNames{"other.json"});
    CHECK(own.includes == FileNames{"../shared.json"});
}

}  // namespace castellan::editor
