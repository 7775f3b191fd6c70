#include "tools/editor/document/links.hpp"

#include "game/content/map_reader.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/plan/plan_links.hpp"
#include "tools/editor/session/toolbox.hpp"

namespace castellan::editor {
namespace {

struct Linking {
    Document document =
        documentOf(R"({"legend": {"L": {"wall": "lever"}, "b": {"moves-to": -1}, "T": {"floor": "teleporter"}},
        "things": [{"thing": "guard", "x": 1.25, "y": 2.5}],
        "grid": ["#L#######", "#@D.bb.T#", "#.#######", "#########"]})");
    Toolbox tools;

    void click(Cell cell, bool withControl = false) {
        if (tools.tool() != Tool::Link) tools.choose(Tool::Link);
        tools.press(cell, withControl);
        if (const Edit edit = tools.release(document)) edit(document);
    }
    void join(Cell from, Cell to, bool withControl = false) {
        click(from);
        click(to, withControl);
    }
    std::vector<PlanLink> links() const {
        const MapReading reading = readMap(document.file(), document.text());
        REQUIRE(reading.level);
        return linksOf(*reading.level);
    }
};

using Links = std::vector<PlanLink>;

TEST_CASE_METHOD(Linking, "two clicks link a sender to a door in one step, and two more part them") {
    const std::string before = document.text();
    join({1, 0}, {2, 1});
    CHECK(links() == Links{{PlanLink::Kind::Wakes, centreOf({1, 0}), centreOf({2, 1})}});
    document.undo();
    CHECK(document.text() == before);
    document.redo();
    join({1, 0}, {2, 1});
    CHECK(links().empty());
}

TEST_CASE_METHOD(Linking, "a second sender makes a list, and Ctrl makes a lock") {
    join({1, 0}, {2, 1});
    join({1, 2}, {2, 1});
    join({3, 1}, {2, 1}, true);
    CHECK(document[{2, 1}].at("on") == R"(["lever-1", "guard-1"])");
    CHECK(document[{2, 1}].at("locked-by") == R"("plate-1")");
    CHECK(document.root()["things"].at(0)["sends"].string() == "guard-1");
    CHECK(links().size() == 3);
}

TEST_CASE_METHOD(Linking, "a moving floor is linked whole, and a teleporter to a place") {
    join({1, 0}, {5, 1});
    join({7, 1}, {3, 1});
    CHECK(document[{4, 1}] == document[{5, 1}]);
    CHECK(links() == Links{{PlanLink::Kind::Teleports, centreOf({7, 1}), centreOf({3, 1})},
                           {PlanLink::Kind::Wakes, centreOf({1, 0}), centreOf({4, 1})}});
}

TEST_CASE("renaming a signal renames it everywhere, and nothing else of that name") {
    const ScratchFolder folder;
    folder.write("doors.json", R"({"legend": {"I": {"door": "door", "on": ["gate", "other"]}}})");
    Document document(folder / "map.json", R"({"name": "gate", "ends-on": "gate", "include": ["doors.json"],
        "legend": {"L": {"wall": "lever", "sends": "Gate", "text": "gate"}, "A": {"door": "door", "locked-by": "gate"}, "t": {"place": "gate"}},
        "things": [{"thing": "guard", "x": 1.5, "y": 0.5, "on": ["other", "gate"]}], "grid": ["L@AIt"]})");
    renameEverywhere(document, NameKind::Signal, "gate", "bell");
    CHECK(document.root()["ends-on"].string() == "bell");
    CHECK(document[{0, 0}] == Fields{{"wall", R"("lever")"}, {"sends", R"("bell")"}, {"text", R"("gate")"}});
    CHECK(stringIn(document[{2, 0}], "locked-by") == "bell");
    CHECK(document[{3, 0}].at("on") == R"(["bell", "other"])");
    CHECK(document.root()["things"].at(0)["on"].at(1).string() == "bell");
    CHECK(document.root()["name"].string() == "gate");
    CHECK(stringIn(document[{4, 0}], "place") == "gate");
}

TEST_CASE("a machine stays under a thing that is put on it, and a conveyor turns with its selection") {
    Document document = documentOf(R"({"legend": {"c": {"conveyor": "east"}}, "grid": ["@c"]})");
    dab(document, {1, 0}, thingBrush("coins"));
    CHECK(stringIn(transformed(document[{1, 0}], Transform::Clockwise, [](const std::string&) { return false; }),
                   "conveyor") == "south");
}

}  // namespace
}  // namespace castellan::editor
