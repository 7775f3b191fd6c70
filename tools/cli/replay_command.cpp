#include <fmt/core.h>

#include <chrono>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/persist/demo.hpp"
#include "game/persist/state_hash.hpp"
#include "game/screens/play/watch_demo.hpp"
#include "game/view/world_view.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/play_report.hpp"
#include "tools/cli/window.hpp"

namespace castellan {
namespace {

/// Draws every tick, and gives the mean milliseconds that a frame took, from the world to the finished buffer.
double playDrawing(World& world, const Demo& demo, const LevelAssets& assets, const DrawFlags& flags) {
    using Clock = std::chrono::steady_clock;
    WorldView view(world, assets);
    Framebuffer frame(flags.size.value_or(kSizeWithoutWindow));
    Comparison comparison = comparisonFor(flags);
    std::chrono::duration<double, std::milli> spent{};
    const bool watched = isTerminal(stderr);
    for (const Command& command : demo.commands) {
        step(world, command);
        const Clock::time_point start = Clock::now();
        const Scene& scene = view.show(world, 1, world.tick * kSecond / kTicksPerSecond);
        comparison.draw(scene, {world.player.position, world.player.angle, flags.fov}, assets.palette, frame,
                        frame.size());
        spent += Clock::now() - start;
        if (watched && world.tick % kTicksPerSecond == 0) {
            fmt::print(stderr, "\rtick {} of {}", world.tick, demo.commands.size());
        }
    }
    if (watched) fmt::print(stderr, "\r{:30}\r", "");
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
    const Demo demo = readDemo(flags.demo);
    const LoadedLevel loaded = loadEmbeddedLevel(demo.texts);
    for (const Problem& problem : loaded.problems) fmt::print(stderr, "{}\n", describe(problem));
    if (!loaded.level) return kBadInput;
    const bool rulesMatch = demo.rulesVersion == kRulesVersion;
    if (!rulesMatch)
        fmt::print(stderr, "warning: the demo was recorded under other rules, and may play out differently\n");

    if (flags.watch) {
        const int status = runInWindow(flags.draw, [&](Context& context) { return watchDemo(context, demo, {}); });
        if (status != kDone) return status;
    }
    World world = makeWorld(loaded.level, demo.difficulty, demo.carried);
    std::optional<double> msPerFrame;
    if (flags.draw.renderer) {
        msPerFrame = playDrawing(world, demo, *loaded.assets, flags.draw);
    } else {
        for (const Command& command : demo.commands) step(world, command);
    }
    printResult(world, rulesMatch, msPerFrame, flags.json);
    return kDone;
}

}  // namespace castellan
