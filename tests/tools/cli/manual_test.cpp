#include "engine/core/system.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

using namespace castellan;

TEST_CASE("every map in the manual passes check without a warning, and the bot finishes it on hard") {
    const auto [pageName, examples] = GENERATE(table<std::string, int>({{"maps.md", 6}, {"modding.md", 2}}));
    const std::string page = readFile(canonical(builtInFolder() / "data").parent_path() / "docs" / pageName, kMebibyte);
    const std::string fence = "```json\n";
    const ScratchFolder folder;
    int checked = 0;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        const std::string example = page.substr(at, page.find("```", at) - at);
        // An example that a later one names begins with its name in a comment.
        const std::string name = example.starts_with("// ") ? example.substr(3, example.find('\n') - 3) : "map.json";
        const Path file = folder.write(name, example);
        if (!mentions(example, "\"grid\"") && !mentions(example, "\"levels\"")) continue;
        const Finished outcome = runCastellan({"check", file.string()});
        CAPTURE(example);
        CHECK(outcome.status == 0);
        CAPTURE(outcome.err);
        CHECK(outcome.err.empty());
        CHECK(runCastellan({"solve", file.string(), "--difficulty", "hard"}).status == 0);
        ++checked;
    }
    CHECK(checked >= examples);
}
