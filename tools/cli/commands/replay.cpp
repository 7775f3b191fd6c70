#include <fmt/core.h>

#include <chrono>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/persist/demo.hpp"
#include "game/persist/world_json.hpp"
#include "game/screens/campaign/campaign_files.hpp"
#include "game/screens/play/playtest.hpp"
#include "game/screens/problem_text.hpp"
#include "game/view/world_view.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/output/play_report.hpp"
#include "tools/cli/output/progress_line.hpp"

namespace castellan {
namespace {

template <class AfterTick>
void playThrough(World& world, const Demo& demo, AfterTick afterTick) {
    ProgressLine progress;
    double ticks = 0;
    for (const Command& command : demo.commands) {
        step(world, command);
        afterTick();
        progress.show("Replaying", ++ticks / static_cast<double>(demo.commands.size()));
    }
}

/// Draws every tick, and gives the mean milliseconds that a frame took, from the world to the finished buffer.
double playDrawing(World& world, const Demo& demo, const LevelAssets& assets, const Overrides& flags) {
    using Clock = std::chrono::steady_clock;
    WorldView view(world, assets);
    Framebuffer frame(flags.size.value_or(kSizeWithoutWindow));
    Viewport viewport = viewportFor(flags);
    std::chrono::duration<double, std::milli> spent{};
    playThrough(world, demo, [&] {
        const Clock::time_point start = Clock::now();
        const Camera camera{world.player.position, world.player.angle, flags.fov, world.player.pitch,
                            world.player.eye().z};
        const Scene& scene =
            view.show({&world, 1, world.tick * kSecond / kTicksPerSecond}, camera, frame.size(), flags.simd);
        viewport.draw(scene, camera, assets.palette, frame, frame.size());
        spent += Clock::now() - start;
    });
    return spent.count() / std::max<std::size_t>(1, demo.commands.size());
}

void printResult(const World& world, bool rulesMatch, std::optional<double> msPerFrame, bool json) {
    if (json) {
        const std::string timing = msPerFrame ? fmt::format(R"(, "ms_per_frame": {:.6f})", *msPerFrame) : "";
        fmt::print("{{{}{}}}\n", playFields(world, rulesMatch), timing);
        return;
    }
    const char* ending = world.finished()                 ? "finished in"
                         : world.outcome == Outcome::Died ? "died after"
                                                          : "stopped after";
    fmt::print("{}: {} {} ({} ticks)\n{}\n  state hash {}\n", printable(world.level->name), ending, playTime(world),
               world.tick, playSummary(world), stateHash(world));
    if (msPerFrame) fmt::print("  {:.3f} ms a frame\n", *msPerFrame);
}

}  // namespace

int runReplay(const ReplayFlags& flags) {
    Demo demo = readDemo(flags.demo);
    followMovedMap(userDataFolder(), demo.texts);
    const LoadedLevel loaded = loadEmbeddedLevel(demo.texts);
    logProblems(loaded.problems);
    if (!loaded.level) return kBadInput;
    const bool rulesMatch = demo.rulesVersion == kRulesVersion;
    if (!rulesMatch)
        fmt::print(stderr, "warning: the demo was recorded under other rules, and may play out differently\n");

    if (flags.watch) runInWindow(flags.draw, [&](Context& context) { return watchDemo(context, demo, {}); });
    World world = makeWorld(loaded.level, demo.difficulty, demo.carried);
    std::optional<double> msPerFrame;
    if (flags.draw.renderer || flags.draw.plain) {
        msPerFrame = playDrawing(world, demo, *loaded.assets, flags.draw);
    } else {
        playThrough(world, demo, [] {});
    }
    printResult(world, rulesMatch, msPerFrame, flags.json);
    return kDone;
}

}  // namespace castellan
