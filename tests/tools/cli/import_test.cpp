#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;

TEST_CASE("import says what it chose, and overwrites only when asked") {
    const ScratchFolder folder;
    const Path file =
        folder.write("in.json", R"({"levels": [["###", "#.#", "###"], ["###", "#.#", "###"]], "\u001b[2J": 0})");
    const Path mine = folder.write("out/02.json", "mine");
    std::vector<std::string> call{"import", file.string(), "--out", (folder / "out").string()};

    const Finished refused = runCastellan(call);
    CHECK(refused.status == 1);
    CHECK(mentions(refused.err, "--force"));
    CHECK(readFile(mine, kMebibyte) == "mine");
    CHECK_FALSE(exists(folder / "out/01.json"));

    call.emplace_back("--force");
    const Finished done = runCastellan(call);
    CHECK(done.status == 0);
    CHECK(mentions(done.out, R"(02.json: from "levels.1", 3 x 3)"));
    CHECK(mentions(done.out, R"(left out "\u001b[2J")"));
    CHECK(mentions(readFile(mine, kMebibyte), "\n    \"#.#\",\n"));
}
