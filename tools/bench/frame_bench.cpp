#include "tools/bench/frame_bench.hpp"

#include <chrono>
#include <numeric>

#include "game/analysis/route.hpp"
#include "game/view/world_view.hpp"

namespace castellan {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kFewestPasses = 3;
constexpr int kMostPasses = 25;
constexpr auto kEnoughTime = std::chrono::milliseconds(250);
constexpr Microseconds kBetweenFrames = kSecond / 60;

double percentile(std::vector<double> values, int percent) {
    const auto rank = values.begin() + static_cast<std::ptrdiff_t>((values.size() * percent + 99) / 100 - 1);
    std::nth_element(values.begin(), rank, values.end());
    return *rank;
}

Spread spreadOf(const std::vector<double>& values) {
    return {percentile(values, 50), percentile(values, 99)};
}

/// Times by pass, then by pose.
using Passes = std::vector<std::vector<double>>;

std::vector<double> medianOfEachPose(const Passes& passes) {
    std::vector<double> medians;
    for (std::size_t pose = 0; pose < passes.front().size(); ++pose) {
        std::vector<double> times;
        for (const std::vector<double>& pass : passes) times.push_back(pass[pose]);
        medians.push_back(percentile(times, 50));
    }
    return medians;
}

template <class Draw>
std::array<Spread, kStageNames.size()> timeStages(std::span<const Camera> poses, Draw draw) {
    std::array<Passes, kStageNames.size()> passes;
    passes.fill(Passes(kFewestPasses, std::vector<double>(poses.size())));
    for (std::size_t turn = 0; turn < kFewestPasses * poses.size(); ++turn) {
        StageMilliseconds times{};
        draw(poses[turn % poses.size()], times);
        for (std::size_t stage = 0; stage < times.size(); ++stage)
            passes[stage][turn / poses.size()][turn % poses.size()] = times[stage];
    }
    std::array<Spread, kStageNames.size()> spreads;
    for (std::size_t stage = 0; stage < spreads.size(); ++stage)
        spreads[stage] = spreadOf(medianOfEachPose(passes[stage]));
    return spreads;
}

}  // namespace

BenchResult benchFrames(const World& world, const LevelAssets& assets, std::span<const Camera> poses, Size size,
                        Viewport& viewport, const std::function<void(double)>& onProgress) {
    double framesDone = 0;
    const auto countFrame = [&] {
        if (onProgress) onProgress(++framesDone / static_cast<double>(poses.size() * 2 * kFewestPasses));
    };
    WorldView view(world, assets);
    Framebuffer frame(size);
    Microseconds time = 0;
    const auto draw = [&](const Camera& pose, StageMilliseconds* times) {
        const Scene& scene = view.show({&world, 1, time += kBetweenFrames}, pose, size, viewport.simd);
        viewport.draw(scene, pose, assets.palette, frame, size, times);
    };
    Passes passes;
    std::vector<double> means;
    const Clock::time_point began = Clock::now();
    while (passes.size() < kFewestPasses || (passes.size() < kMostPasses && Clock::now() - began < kEnoughTime)) {
        std::vector<double>& times = passes.emplace_back();
        for (const Camera& pose : poses) {
            const Clock::time_point start = Clock::now();
            draw(pose, nullptr);
            times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
            if (passes.size() <= kFewestPasses) countFrame();
        }
        means.push_back(std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size()));
    }
    const std::vector<double> byPose = medianOfEachPose(passes);
    const auto heaviest = std::max_element(byPose.begin(), byPose.end());
    return {percentile(means, 50), spreadOf(byPose), poses[heaviest - byPose.begin()], *heaviest,
            timeStages(poses, [&](const Camera& pose, StageMilliseconds& times) {
                draw(pose, &times);
                countFrame();
            })};
}

std::vector<Camera> choosePoses(const Level& level, int count) {
    const std::vector<Cell> floor = openFloorOf(level);
    Rng rng;
    std::vector<Camera> poses{{level.start, level.startAngle}};
    while (static_cast<int>(poses.size()) < count && !floor.empty()) {
        const Position centre = centreOf(floor[rng.below(static_cast<int>(floor.size()))]);
        const Position nudge{Fixed::ratio(rng.between(-40, 40), 256), Fixed::ratio(rng.between(-40, 40), 256)};
        poses.push_back({centre + nudge, {rng.next()}});
    }
    return poses;
}

}  // namespace castellan
