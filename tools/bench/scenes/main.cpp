// Times the renderer on made-up levels that each stress one thing. Scenes take turns, and the best round counts.
// Arguments, if there are any, are the names of the scenes to time.
#include <fmt/core.h>

#include <set>

#include "game/loader/load_level.hpp"
#include "game/sim/combat/particles.hpp"
#include "tools/bench/frame_bench.hpp"

namespace castellan {
namespace {

constexpr int kRoomSide = 8;
constexpr int kPoseCount = 200;
constexpr int kTimings = 7;
constexpr Size kFullHd{1920, 1080};

constexpr std::string_view kUntextured = R"("floor": "#707070", "ceiling": "#383838")";
constexpr std::string_view kTextured = R"("floor": "flagstone", "ceiling": "vault", "lighting": {"fog": 32})";
constexpr std::string_view kUnbaked = R"("floor": {"effect": "tunnel", "texture": "brick"},
    "ceiling": {"effect": "flower", "texture": "brick"}, "lighting": {"fog": 32})";
constexpr std::string_view kLamplit = R"("ceiling": "vault", "lighting": {"ambient": 0.6, "fog": 32}, "legend": {
    ".": {"floor": "flagstone"}, "a": {"floor": "marble"}, "b": {"floor": "cobbles"}, "l": {"light": 6}})";

constexpr std::string_view kTerraced = R"("floor": "flagstone", "ceiling": "sky", "lighting": {"fog": 64}, "legend": {
    "a": {"floor-height": 0.25}, "1": {"wall": "granite", "top": 2}, "2": {"wall": "brick", "top": 3},
    "3": {"wall": "timber", "top": 4}})";

template <class KeyOf>
std::string mapOf(std::string_view settings, int side, KeyOf keyOf) {
    std::string rows;
    for (int y = 0; y < side; ++y) {
        rows += y == 0 ? "\"" : ", \"";
        for (int x = 0; x < side; ++x) rows += x % (side - 1) == 0 || y % (side - 1) == 0 ? '#' : keyOf(Cell{x, y});
        rows += '"';
    }
    return fmt::format(R"({{{}, "grid": [{}]}})", settings, rows);
}

/// Square rooms, with a gap somewhere in each wall. Floor cells are drawn from `floors`; the first `lamps` rooms are
/// lit.
std::string rooms(std::string_view settings, int roomsAcross, std::string_view floors, int lamps = 0) {
    return mapOf(settings, roomsAcross * kRoomSide + 1, [&, rng = Rng{}](Cell cell) mutable {
        const Cell room = cell / kRoomSide;
        const Cell within = cell - room * kRoomSide;
        const int gap = 1 + (room.x * 3 + room.y * 5) % (kRoomSide - 2);
        if (within.x == 0 || within.y == 0) return within.x + within.y == gap ? '.' : "123"[(room.x + room.y) % 3];
        if (within == Cell{4, 4} && room.y * roomsAcross + room.x < lamps) return 'l';
        return floors[rng.below(static_cast<int>(floors.size()))];
    });
}

/// Two hundred figures in view of the start, six of them near enough to fill the frame.
std::string crowd() {
    Rng rng;
    std::string things;
    for (int index = 0; index < 200; ++index) {
        const double depth = index < 6 ? 0.6 + index * 0.1 : 1 + rng.below(1800) / 100.0;
        const std::array names{"guard", "heavy", "officer", "statue", "barrel"};
        things += fmt::format(R"({}{{"thing": "{}", "x": {}, "y": {}}})", index == 0 ? "" : ", ", names[index % 5],
                              1.5 + depth, 20 + depth * rng.between(-80, 80) / 100);
    }
    return mapOf(fmt::format(R"({}, "player": {{"x": 1.5, "y": 20}}, "things": [{}])", kTextured, things), 40,
                 [](Cell) { return '.'; });
}

struct Trial {
    std::string_view name;
    std::string map;
    Size size = kFullHd;
    RenderOptions options;
    int poseCount = kPoseCount;
    int blasts = 0;  ///< Each is a moving light, at one of the poses.
    std::array<double, 2> best{1e9, 1e9};
};

std::vector<Trial> allTrials() {
    constexpr std::string_view kFurnished = "..............................$e";
    const std::string untextured = rooms(kUntextured, 5, ".");
    const std::string textured = rooms(kTextured, 5, ".");
    const std::string lamplit = rooms(kLamplit, 5, ".ab", 20);
    return {{"untextured floors", untextured},
            {"untextured floors, scalar", untextured, kFullHd, {.simd = false}},
            {"textured floors, fog", textured},
            {"textured floors, fog, scalar", textured, kFullHd, {.simd = false}, 20},
            {"floors that are not baked, fog", rooms(kUnbaked, 5, "."), kFullHd, {}, 50},
            {"a floor for each cell, 20 lamps", lamplit},
            {"the same, with 32 blasts", lamplit, kFullHd, {}, kPoseCount, 32},
            {"200 sprites", crowd(), kFullHd, {}, 1},
            {"65 x 65, furnished", rooms(kTextured, 8, kFurnished)},
            {"1017 x 1017, furnished", rooms(kTextured, 127, kFurnished)},
            {"97 x 97, heights and sky", rooms(kTerraced, 12, std::string(kFurnished) + "aaa")},
            {"969 x 969, heights and sky", rooms(kTerraced, 121, std::string(kFurnished) + "aaa")},
            {"1024 x 1024, all open, untextured", mapOf(kUntextured, 1024, [](Cell) { return '.'; })},
            {"textured, 3840 x 2160", textured, {3840, 2160}, {}, 50},
            {"textured, 3840 x 2160, 2 threads", textured, {3840, 2160}, {.threads = 2}, 50},
            {"textured, 640 x 400", textured, {640, 400}},
            {"textured, 320 x 200", textured, {320, 200}}};
}

void runRound(Trial& trial) {
    const LoadedLevel loaded = loadLevel("bench.json", trial.map, {.analyse = false});
    if (!loaded.level) throw std::runtime_error(describe(loaded.problems.front()));
    World world = makeWorld(loaded.level, Difficulty::Medium);
    const std::vector<Camera> poses = choosePoses(*loaded.level, trial.poseCount);
    for (const Camera& pose : std::span(poses).first(trial.blasts))
        showEffect(world, loaded.level->definitions.find("blast"), {pose.position, kEyeHeight});
    for (const RendererMode mode : {RendererMode::Float, RendererMode::Fixed}) {
        Viewport viewport;
        viewport.mode = mode;
        viewport.simd = trial.options.simd;
        viewport.threads = trial.options.threads;
        const BenchResult result = benchFrames(world, *loaded.assets, poses, trial.size, viewport);
        double& best = trial.best[static_cast<int>(mode)];
        best = std::min(best, result.meanFrame);
    }
}

}  // namespace
}  // namespace castellan

int main(int argc, char** argv) {
    std::vector<castellan::Trial> trials = castellan::allTrials();
    const std::set<std::string_view> wanted(argv + 1, argv + argc);
    std::erase_if(trials, [&](const auto& trial) { return !wanted.empty() && !wanted.contains(trial.name); });
    for (int round = 0; round < castellan::kTimings; ++round) {
        for (castellan::Trial& trial : trials) runRound(trial);
    }
    fmt::print("{:34} {:>7} {:>7}\n", "ms a frame, 1920 x 1080", "float", "fixed");
    for (const castellan::Trial& trial : trials)
        fmt::print("{:34} {:7.3f} {:7.3f}\n", trial.name, trial.best[0], trial.best[1]);
}
