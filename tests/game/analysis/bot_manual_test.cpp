#include "engine/core/system.hpp"
#include "game/analysis/bot_solve.hpp"
#include "tests/game/sim/playing.hpp"

using namespace castellan;

TEST_CASE("the bot finishes every map in the modding manual, and none has a problem") {
    const std::string page = readFile(canonical(builtInFolder() / "data").parent_path() / "docs/modding.md", kMebibyte);
    const std::string fence = "```json\n";
    int maps = 0;
    for (std::size_t start = page.find(fence); start != std::string::npos; start = page.find(fence, start), ++maps) {
        start += fence.size();
        MapReading reading = readMap("example.json", page.substr(start, page.find("```", start) - start));
        for (const Problem& problem : reading.problems) FAIL(describe(problem));
        const World world = makeWorld(playing::levelOf(std::move(reading)), Difficulty::Hard);
        CHECK(solve(world).world.finished());
    }
    CHECK(maps == 2);
}
