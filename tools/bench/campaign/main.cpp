// For each built-in level: the time to load it with nothing decoded yet, and its heaviest view with the HUD.
#include <fmt/core.h>

#include <chrono>
#include <set>

#include "engine/core/system.hpp"
#include "game/assets/load_level.hpp"
#include "game/hud/hud.hpp"
#include "game/view/world_view.hpp"
#include "tools/bench/frame_bench.hpp"

namespace castellan {
namespace {

constexpr Size kFullHd{1920, 1080};
constexpr int kPoseCount = 300;

template <class Work>
double bestMilliseconds(int rounds, Work work) {
    double best = 1e9;
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

struct InPlay {
    explicit InPlay(const Path& map)
        : loaded(loadLevel(map, {.analyse = false})),
          world(makeWorld(loaded.level, Difficulty::Hard)),
          view(world, *loaded.assets),
          hud(world, *loaded.assets) {}

    LoadedLevel loaded;
    World world;
    WorldView view;
    Hud hud;
};

void benchLevel(const Path& map) {
    const double loading = bestMilliseconds(3, [&] { const InPlay unused(map); });
    InPlay play(map);
    const LevelAssets& assets = *play.loaded.assets;
    Comparison comparison;
    const BenchResult result =
        benchFrames(play.world, assets, choosePoses(*play.loaded.level, kPoseCount), kFullHd, comparison);
    fmt::print("{:22} {:7.0f} {:7.2f}", map.filename().string(), loading, result.frame.median);

    Framebuffer frame(kFullHd);
    Microseconds time = 0;
    for (const RendererMode mode : {RendererMode::Float, RendererMode::Fixed}) {
        comparison.mode = mode;
        fmt::print(" {:7.2f}", bestMilliseconds(20, [&] {
                       comparison.draw(play.view.show(play.world, 1, time += 1000), result.heaviest, assets.palette,
                                       frame, kFullHd);
                       play.hud.draw(frame, play.world, {}, {});
                   }));
    }
    fmt::print("\n");
}

}  // namespace
}  // namespace castellan

int main() {
    fmt::print("{:22} {:>7} {:>7} heaviest with HUD: float, fixed\n", "ms, 1920 x 1080", "load", "median");
    const std::set<castellan::Path> maps(std::filesystem::directory_iterator(castellan::builtInFolder() / "maps"), {});
    for (const castellan::Path& map : maps) {
        if (map.extension() == ".json") castellan::benchLevel(map);
    }
}
