#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {

TEST_CASE("a long command shows its progress on a terminal, rubs it out, and shows none elsewhere") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", R"(["##############", "#@...........X", "##############"])");
    const std::string grid = folder.write("grid.json", R"({"rows": ["###", "#.#", "###"]})");
    const std::string demo = folder / "run.demo";
    const std::string picture = folder / "view.png";
    const auto expect = [](const std::string& progress, const std::vector<std::string>& arguments) {
        const Finished watched = runCastellanOnTerminal(arguments);
        CAPTURE(arguments, watched.err);
        CHECK(watched.status == 0);
        CHECK(mentions(watched.err, progress));
        CHECK(mentions(watched.err, std::string(progress.size(), ' ') + '\r'));
        CHECK_FALSE(mentions(watched.out, "\r"));
        const Finished unwatched = runCastellan(arguments);
        CHECK_FALSE(mentions(unwatched.out + unwatched.err, "\r"));
        CHECK_FALSE(mentions(unwatched.out + unwatched.err, progress));
    };
    expect("Checking map 2 of 2", {"check", map, map});
    expect("Attempt 1: 0:01 played", {"solve", map, "--record", demo});
    expect("Replaying: 100%", {"replay", demo, "--renderer", "fixed", "--size", "32x20"});
    expect("Timing fixed scalar: 50%", {"bench", map, "--size", "8x8"});
    expect("Timing float vector: 100%", {"bench", map, "--size", "8x8", "--json"});
    expect("Writing the picture", {"render", map, "--size", "8x8", "--out", picture});
    expect("Reading 2 frames", {"pack", picture, picture, "--out", folder / "sheet.json"});
    expect("Writing 1 file", {"import", grid, "--out", folder / "imported", "--force"});
}

TEST_CASE("without a display, play says so in one line and points to render") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", R"(["###", "#@#", "###"])");
    for (const auto& arguments : {std::vector<std::string>{"play", map}, std::vector<std::string>{}}) {
        const auto run = runCastellan(arguments);
        CHECK(run.status == 1);
        CHECK(std::count(run.err.begin(), run.err.end(), '\n') == 1);
        CHECK(mentions(run.err, "no display"));
        CHECK(mentions(run.err, "castellan render"));
    }
}

}  // namespace castellan
