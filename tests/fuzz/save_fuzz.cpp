#include "game/persist/save.hpp"
#include "game/sim/step.hpp"
#include "tests/fuzz/exercise.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    std::vector<std::string> seeds;
    World world = makeWorld(arena().level, Difficulty::Easy);
    while (seeds.size() < 4) {
        writeSave(scratchFile("seed"), world, {}, Thumbnail({2, 1}));
        // The time of saving would make each run differ.
        std::string body = bodyOf(scratchFile("seed"));
        const std::size_t time = body.find(':', body.find("savedAt")) + 1;
        seeds.push_back(body.replace(time, body.find(',', time) - time, "0"));
        for (int tick = 0; tick < 60; ++tick) step(world, {.forward = 90, .fire = tick > 40, .use = tick % 30 == 0});
    }
    seeds.push_back(readFile(writeStoredAround("save", seeds.front()), kMebibyte));
    return seeds;
}

void tryInput(const std::string& bytes) {
    World world = restoreWorld(readSave(writeStoredAround("save", bytes)), arena().level);
    // A doctored world may count on past its totals, and is then refused a save. It still has to play.
    if (isSampled(bytes)) {
        exercise(std::move(world), *arena().assets);
    } else {
        playBriefly(std::move(world));
    }
}

}  // namespace castellan::fuzz
