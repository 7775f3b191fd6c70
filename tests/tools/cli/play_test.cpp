#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;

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

TEST_CASE("play reports a broken map or campaign before it looks for a display") {
    const ScratchFolder folder;
    const char* text = GENERATE(R"({"grid": ["#@?"]})", R"({"levels": [{"map": "gone.json"}]})");
    const auto run = runCastellan({"play", folder.write("broken.json", text)});
    CHECK(run.status == 1);
    CHECK(mentions(run.err, "broken.json:1:"));
    CHECK(!mentions(run.err, "display"));
}
