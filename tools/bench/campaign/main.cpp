// For each built-in level: the time to load it with nothing decoded yet, and its views with the HUD.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "engine/core/system.hpp"
#include "game/hud/hud.hpp"
#include "game/loader/load_level.hpp"
#include "game/view/world_view.hpp"
#include "tools/bench/frame_bench.hpp"

namespace castellan {
namespace {

constexpr Size kFullHd{1920, 1080};
constexpr int kPoseCount = 4000;
/// A busy moment of the machine can make any pose look slow, so this many of the slowest are timed again.
constexpr int kSuspects = 100;
constexpr int kTimings = 10;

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
    const double loading = bestMilliseconds(kTimings, [&] { const InPlay unused(map); });
    InPlay play(map);
    Viewport viewport;
    Framebuffer frame(kFullHd);
    Microseconds time = 0;
    const auto millisecondsFrom = [&](const Camera& pose) {
        return bestMilliseconds(1, [&] {
            viewport.draw(play.view.show({&play.world, 1, time += 1000}, pose, kFullHd), pose,
                          play.loaded.assets->palette, frame, kFullHd);
            play.hud.draw(frame, play.world, {}, {});
        });
    };
    struct Timed {
        Camera pose;
        double milliseconds;
    };
    std::vector<Timed> views;
    for (const Camera& pose : choosePoses(*play.loaded.level, kPoseCount))
        views.push_back({pose, millisecondsFrom(pose)});
    std::ranges::sort(views, std::greater(), &Timed::milliseconds);
    fmt::print("{:22} {:7.0f} {:7.2f}", map.filename().string(), loading, views[views.size() / 2].milliseconds);

    views.resize(kSuspects);
    for (const RendererMode mode : {RendererMode::Float, RendererMode::Fixed}) {
        viewport.mode = mode;
        for (int round = 0; round < kTimings; ++round) {
            for (Timed& view : views) {
                const double milliseconds = millisecondsFrom(view.pose);
                view.milliseconds = round == 0 ? milliseconds : std::min(view.milliseconds, milliseconds);
            }
        }
        fmt::print(" {:7.2f}", std::ranges::max(views, {}, &Timed::milliseconds).milliseconds);
    }
    fmt::print("\n");
}

}  // namespace
}  // namespace castellan

int main() {
    fmt::print("{:22} {:>7} {:>7} heaviest: float, fixed\n", "ms, 1920 x 1080", "load", "median");
    const std::set<castellan::Path> maps(std::filesystem::directory_iterator(castellan::builtInFolder() / "maps"), {});
    for (const castellan::Path& map : maps) {
        if (map.extension() == ".json") castellan::benchLevel(map);
    }
}
