// Full and read-only folders, odd paths, and no display or home.

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "tests/limits/capped.hpp"

using namespace castellan;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

/// Each writes a file in out/.
std::vector<Words> writingCommands(const Capped& folder) {
    folder.write("map.json", mapWith(R"("name": "Hall")"));
    folder.write("grid.json", "[[1, 1, 1], [1, 0, 1], [1, 1, 1]]");
    folder.write("dot.tga", imageOf(1, 1));
    return {{"render", "map.json", "--size", "8x8", "--out", "out/old.png"},
            {"check", "map.json", "--picture", "out/old.png"},
            {"solve", "map.json", "--record", "out/old.demo"},
            {"pack", "dot.tga", "--out", "out/new.json"},
            {"import", "grid.json", "--out", "out"}};
}

void checkNothingIsLost(const Capped& folder, const std::string& reason) {
    for (Words command : writingCommands(folder)) {
        CAPTURE(command.front());
        command.emplace_back("--force");
        checkRefused(folder.run(command), reason);
    }
    CHECK(std::distance(fs::directory_iterator(folder / "out"), {}) == 2);
    CHECK(readFile(folder / "out/old.png", kMebibyte) == "old");
    CHECK(readFile(folder / "out/old.demo", kMebibyte) == "old");
}

}  // namespace

TEST_CASE_METHOD(Capped, "a write that fails says why, and leaves the folder as it was") {
    write("out/old.png", "old");
    write("out/old.demo", "old");

    SECTION("with no room") {
        prepare = [] {
            const rlimit tenBytes{10, 10};
            setrlimit(RLIMIT_FSIZE, &tenBytes);
            std::signal(SIGXFSZ, SIG_IGN);
        };
        checkNothingIsLost(*this, "File too large");
    }
    // No folder is read-only to the superuser.
    if (geteuid() == 0) return;
    SECTION("in a read-only folder") {
        fs::permissions(path() / "out", fs::perms::owner_write, fs::perm_options::remove);
        checkNothingIsLost(*this, "Permission denied");
        fs::permissions(path() / "out", fs::perms::owner_write, fs::perm_options::add);
    }
}

TEST_CASE_METHOD(Capped, "a path may hold spaces, accents and braces") {
    const std::string folder = "Mes châteaux {0} 100%s/";
    write(folder + "pavé usé.tga", imageOf(2, 2));
    const std::string map = write(folder + "entrée 1.json", mapWith(R"("floor": "pavé usé.tga")"));
    checkDone(run({"solve", map, "--record", folder + "démo 1"}));
    const Ending replayed = run({"replay", folder + "démo 1", "--renderer", "fixed", "--size", "8x8"});
    checkDone(replayed);
    CHECK(replayed.output.find("warning") == std::string::npos);
    checkDone(run({"render", map, "--size", "8x8", "--out", folder + "vue é.png"}));
    CHECK(fs::exists(path() / folder / "vue é.png"));
}

TEST_CASE_METHOD(Capped, "without a display, what needs one says so") {
    write("map.json", mapWith(R"("name": "Hall")"));
    for (const Words& command : {Words{}, Words{"play", "map.json"}, Words{"edit", "map.json"}}) {
        const Ending ending = run(command);
        INFO(ending.output);
        CHECK(ending.status > 0);
        CHECK(ending.output.find("display") != std::string::npos);
    }
}
