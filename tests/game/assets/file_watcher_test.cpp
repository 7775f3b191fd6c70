#include "game/assets/file_watcher.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

struct Watched : ScratchFolder {
    Path map = write("map.json", "first");
    FileWatcher watcher{{stampOf(map), stampOf(*this / "missing.json"), stampOf(path())}};
    FileWatcher::Clock::time_point now;

    bool look() { return watcher.changed(now += FileWatcher::kInterval); }
    int changesInHalfASecond() {
        int changes = 0;
        for (int frame = 0; frame < 50; ++frame) changes += watcher.changed(now += std::chrono::milliseconds(10));
        return changes;
    }
};

}  // namespace

TEST_CASE("each kind of save is told once, within half a second") {
    Watched folder;
    CHECK(folder.changesInHalfASecond() == 0);
    SECTION("in place, at the same size") {
        std::filesystem::last_write_time(folder.map, stampOf(folder.map).written - std::chrono::seconds(1));
    }
    SECTION("by renaming") {
        std::filesystem::rename(folder.write("map.json.new", "second"), folder.map);
    }
    SECTION("by removing, then writing") {
        std::filesystem::remove(folder.map);
        CHECK_FALSE(folder.look());
        folder.write("map.json", "second");
    }
    SECTION("in two writes") {
        folder.write("map.json", "sec");
        CHECK_FALSE(folder.look());
        folder.write("map.json", "second");
    }
    SECTION("of a file that was missing") {
        folder.write("missing.json", "");
    }
    SECTION("of a new frame in a folder") {
        folder.write("fire9.PNG", "");
    }
    CHECK(folder.changesInHalfASecond() == 1);
    CHECK(folder.changesInHalfASecond() == 0);
}

TEST_CASE("an editor's backup in a watched folder is not a change") {
    Watched folder;
    folder.write("map.json~", "first");
    CHECK(folder.changesInHalfASecond() == 0);
}

}  // namespace castellan
