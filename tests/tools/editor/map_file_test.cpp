#include "tools/editor/document/map_file.hpp"

#include "engine/core/file_system.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/editor/documents.hpp"

namespace castellan::editor {
namespace {

constexpr const char* kHall = "// hall\r\n[ \"#@..#\" ]";

struct Desk {
    ScratchFolder folder;
    Path map = folder.write("map.json", kHall);
    MapFile file = open();

    MapFile open() const { return {map, folder / "recovery"}; }
    std::string onDisk() const { return readFile(map, kMebibyte); }
    void crash() {
        file.updateRecovery();
        file = MapFile(folder / "other.json", folder / "recovery");
        file = open();
    }
    void addGuard() { dab(file.document(), {2, 0}, thingBrush("guard")); }
};

TEST_CASE_METHOD(Desk, "saving without an edit leaves the file alone") {
    const auto written = std::filesystem::last_write_time(map);
    file.save();
    CHECK(onDisk() == kHall);
    CHECK(std::filesystem::last_write_time(map) == written);
}

TEST_CASE_METHOD(Desk, "a change on disk is taken up, and can be undone") {
    folder.write("map.json", R"(["#@$.#"])");
    CHECK(file.lookAtDisk());
    CHECK(nameOf(file.document()[{2, 0}]) == "coins");
    CHECK_FALSE(file.hasUnsavedEdits());
    file.document().undo();
    CHECK(file.document().text() == kHall);
}

TEST_CASE_METHOD(Desk, "with unsaved edits, a change on disk is not replaced until the user says so") {
    addGuard();
    folder.write("map.json", R"(["#@$.#"])");
    CHECK_THROWS_AS(file.save(), InputError);
    REQUIRE(file.hasConflict());
    file.keepOwnText();
    file.save();
    CHECK(onDisk() == replaced(kHall, "@.", "@e"));
}

TEST_CASE_METHOD(Desk, "a file that does not parse is never overwritten") {
    addGuard();
    folder.write("map.json", "[\"#@");
    file.lookAtDisk();
    file.keepOwnText();
    CHECK_THROWS_AS(file.save(), InputError);
    CHECK_THROWS_AS(file.saveAs(map), InputError);
    MapFile broken = open();
    CHECK_THROWS_AS(dab(broken.document(), {0, 0}, kEraser), InputError);
    broken.save();
    CHECK(onDisk() == "[\"#@");
}

TEST_CASE_METHOD(Desk, "a failed save keeps the edits") {
    addGuard();
    CHECK_THROWS_AS(file.saveAs(map / "inside-a-file.json"), InputError);
    CHECK(file.hasUnsavedEdits());
    CHECK(file.document().file() == map);
}

TEST_CASE_METHOD(Desk, "unsaved edits are offered once their editor has closed, and not after a save") {
    addGuard();
    const std::string edited = file.document().text();
    crash();
    REQUIRE(file.hasOffer());
    CHECK_FALSE(file.isOfferStale());
    file.postponeOffer();
    crash();
    REQUIRE(file.hasOffer());
    file.acceptOffer();
    CHECK(file.document().text() == edited);
    file.save();
    CHECK(std::filesystem::is_empty(folder / "recovery"));
}

TEST_CASE_METHOD(Desk, "two editors on one map each keep their own recovery copy") {
    addGuard();
    file.updateRecovery();
    {
        MapFile other = open();
        CHECK_FALSE(other.hasOffer());
        other.save();
        other.discardRecovery();
        dab(other.document(), {2, 0}, thingBrush("coins"));
        other.updateRecovery();
    }
    crash();
    for (int offer = 0; offer < 2; ++offer) {
        REQUIRE(file.hasOffer());
        file.discardOffer();
    }
    CHECK(std::filesystem::is_empty(folder / "recovery"));
}

TEST_CASE_METHOD(Desk, "a recovery file with no base is stale if the map is the newer") {
    addGuard();
    crash();
    const Path written = filesMatching(folder / "recovery/*.json").at(0);
    file.discardOffer();
    const Path copy = folder.write("recovery/" + written.filename().string().substr(0, 16) + ".json",
                                   R"({"format": 1, "file": "map.json", "text": "[\"@X\"]"})");
    const bool mapIsNewer = GENERATE(false, true);
    last_write_time(map, last_write_time(copy) + std::chrono::hours(mapIsNewer ? 1 : -1));
    MapFile later = open();
    REQUIRE(later.hasOffer());
    CHECK(later.isOfferStale() == mapIsNewer);
    later.acceptOffer();
    CHECK(later.document().text() == R"(["@X"])");
}

TEST_CASE_METHOD(Desk, "saved in another folder, a map still finds its images") {
    folder.write("stone.png", "");
    std::filesystem::create_directory(folder / "elsewhere");
    dab(file.document(), {0, 0}, wallBrush("stone.png"));
    file.saveAs(folder / "elsewhere/copy.json");
    CHECK(nameOf(MapFile(folder / "elsewhere/copy.json", folder / "recovery").document()[{0, 0}]) == "../stone.png");
    CHECK(onDisk() == kHall);
}

}  // namespace
}  // namespace castellan::editor
