#include "game/persist/demo.hpp"
#include "game/sim/step.hpp"
#include "tests/fuzz/exercise.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    Demo demo{{{"arena.json", "[]"}}, Difficulty::Medium, {.weapons = {"blade", "pistol"}, .weapon = "pistol"}};
    demo.commands.insert(demo.commands.end(), 30, {.forward = 100, .run = true});
    demo.commands.insert(demo.commands.end(), 5, {.use = true, .weaponSlot = 3});
    demo.commands.insert(demo.commands.end(), 90, {.strafe = -50, .turn = kWalkingTurn, .fire = true, .weaponStep = 1});
    writeDemo(scratchFile("seed"), demo);
    return {bodyOf(scratchFile("seed")), readFile(scratchFile("seed"), kMebibyte)};
}

void tryInput(const std::string& bytes) {
    constexpr std::size_t kMostTicks = 130;
    // Without its kit, which would replace what the demo carries.
    static const auto kLevel = [] {
        auto level = std::make_shared<Level>(*arena().level);
        level->kit.reset();
        return level;
    }();
    const Demo demo = readDemo(writeStoredAround("demo", bytes));
    World world = makeWorld(kLevel, demo.difficulty, demo.carried);
    for (std::size_t tick = 0; tick < std::min(demo.commands.size(), kMostTicks); ++tick) {
        step(world, demo.commands[tick]);
    }
    promise(fitsItsLevel(world), "no command breaks the world");
    if (isSampled(bytes)) promise(exercise(world, *arena().assets), "the game can always be saved");
}

}  // namespace castellan::fuzz
