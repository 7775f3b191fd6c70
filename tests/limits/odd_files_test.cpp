// Files that name themselves, and paths that lead to something other than a file.

#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "tests/limits/capped.hpp"

using namespace castellan;
namespace fs = std::filesystem;

namespace {

/// Only the superuser may make a device, so for others that is a second pipe.
void make(const std::string& kind, const Path& path) {
    if (kind == "folder") return (void)fs::create_directory(path);
    if (kind == "loop") return fs::create_symlink(path.filename(), path);
    const dev_t endlessZeros = makedev(1, 5);
    if (kind == "device" && mknod(path.c_str(), S_IFCHR | 0600, endlessZeros) == 0) return;
    REQUIRE(mkfifo(path.c_str(), 0600) == 0);
}

}  // namespace

TEST_CASE_METHOD(Capped, "a folder, a pipe, a device or a link to itself is refused wherever a file is named") {
    const std::string kind = GENERATE("folder", "pipe", "device", "loop");
    CAPTURE(kind);
    for (const char* name : {"odd.json", "odd.png", "odd.obj", "odd.gpl"}) make(kind, path() / name);

    write("sheet.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "odd.png"}})");
    const Ending ending = render(mapWith(R"("include": "odd.json", "palette": "odd.gpl",
        "floor": "odd.png",
        "ceiling": "sheet.json",
        "sky": "odd.json",
        "things": [{"mesh": "odd.obj", "x": 2, "y": 1}])"));
    for (const char* line : {"map.json:1:", "map.json:2:", "map.json:3:", "map.json:4:", "map.json:5:"}) {
        checkRefused(ending, line);
    }
    checkRefused(ending, "odd.gpl");

    checkRefused(run({"check", "odd.json"}), "odd.json");
    checkRefused(run({"replay", "odd.json"}), "odd.json");
    checkRefused(run({"import", "odd.json", "--out", "out"}), "odd.json");
    checkRefused(run({"pack", "odd.png", "--out", "packed.json"}), "odd.png");
    write("map.json", "[[0]]");
    checkRefused(run({"bench", "map.json", "--poses", "odd.json"}), "odd.json");
    if (kind != "loop") checkRefused(run({"render", "map.json", "--out", "odd.png", "--size", "8x8"}), "odd.png");
}

TEST_CASE_METHOD(Capped, "output may be sent to /dev/null") {
    write("map.json", mapWith(R"("name": "Hall")"));
    checkDone(run({"render", "map.json", "--size", "8x8", "--out", "/dev/null"}));
    checkDone(run({"solve", "map.json", "--record", "/dev/null"}));
    CHECK(fs::is_character_file("/dev/null"));
}

TEST_CASE_METHOD(Capped, "what refers to itself is refused") {
    checkRefused(render(mapWith(R"("include": "map.json")")), "including itself");

    write("a.json", R"({"include": "again/b.json"})");
    write("b.json", R"({"include": "again/a.json"})");
    fs::create_directory_symlink(".", path() / "again");
    checkRefused(render(mapWith(R"("include": "a.json")")), "including itself");

    checkRefused(render(mapWith(R"("floor": "map.json")")), "map.json");
    write("sheet.json",
          R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "sheet.json"}})");
    checkRefused(render(mapWith(R"("floor": "sheet.json")")), "sheet.json");
    checkRefused(render(mapWith(R"("definitions": {"a": {"like": "b"}, "b": {"like": "a"}})")), "like itself");

    write("campaign.json", R"({"levels": [{"map": "campaign.json"}]})");
    checkRefused(run({"check", "campaign.json"}), "campaign");
    checkRefused(run({"solve", "campaign.json"}), "campaign");
}
