#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;

TEST_CASE("play reports a broken map or campaign before it looks for a display") {
    const ScratchFolder folder;
    const char* text = GENERATE(R"({"grid": ["#@?"]})", R"({"levels": [{"map": "gone.json"}]})");
    const auto run = runCastellan({"play", folder.write("broken.json", text)});
    CHECK(run.status == 1);
    CHECK(mentions(run.err, "broken.json:1:"));
    CHECK(!mentions(run.err, "display"));
}
