#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "tools/bench/frame_bench.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/output/progress_line.hpp"
#include "tools/cli/plain_text.hpp"

namespace castellan {
namespace {

constexpr int kChosenPoses = 200;

/// Blank lines and what follows a # are passed over. Prints its problems, and is then empty.
std::vector<Camera> readPoses(const std::string& file, const Level& level) {
    const std::string text = readFile(file, kMebibyte);
    std::vector<Camera> poses;
    int number = 0;
    try {
        forEachLine(text, [&](std::string_view line) {
            ++number;
            const std::string_view pose = line.substr(0, line.find('#'));
            if (pose.find_first_not_of(" \t") != pose.npos) poses.push_back(cameraAt(parsePose(pose), level));
        });
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", describe({error.code, {file, number, 1}, error.what()}));
        return {};
    }
    if (poses.empty()) throw InputError(Code::BadFile, fmt::format("\"{}\" has no line \"x y degrees\"", file));
    return poses;
}

std::string jsonOf(Spread spread) {
    return fmt::format(R"({{"median": {:.6f}, "p99": {:.6f}}})", spread.median, spread.percentile99);
}

void printJson(const BenchResult& result, const Viewport& viewport, Size size, std::size_t poseCount) {
    fmt::print(R"({{"ms_per_frame": {:.6f}, "renderer": "{}", "simd": {}, "threads": {}, "width": {}, "height": {}, )"
               R"("plain": {}, "poses": {}, "frame_ms": {}, "stage_ms": {{)",
               result.meanFrame, nameOf(viewport.mode), viewport.simd, viewport.threads, size.width, size.height,
               viewport.plain, poseCount, jsonOf(result.frame));
    for (std::size_t stage = 0; stage < kStageNames.size(); ++stage) {
        fmt::print(R"({}"{}": {})", stage == 0 ? "" : ", ", kStageNames[stage], jsonOf(result.stages[stage]));
    }
    fmt::print(R"(}}, "heaviest": {{"x": {:.4f}, "y": {:.4f}, "angle": {:.2f}, "ms": {:.6f}}}}})"
               "\n",
               static_cast<double>(result.heaviest.position.x), static_cast<double>(result.heaviest.position.y),
               result.heaviest.angle.degrees(), result.heaviestFrame);
}

void printHeading(const Level& level, Size size, std::ptrdiff_t poseCount, int threads) {
    fmt::print("{}: {}, {} x {}, {}\nMilliseconds: the median pose, then the 99th percentile.\n\n{:12}",
               printable(level.name), counted(poseCount, "pose"), size.width, size.height, counted(threads, "thread"),
               "");
    for (const std::string_view stage : kStageNames) fmt::print(" |{:^13}", stage);
    fmt::print(" |{:^13} | ms_per_frame\n", "frame");
}

std::string labelOf(const Viewport& viewport) {
    return fmt::format("{:5} {}", nameOf(viewport.mode),
                       viewport.plain  ? "plain "
                       : viewport.simd ? "vector"
                                       : "scalar");
}

void printRow(const BenchResult& result, const Viewport& viewport) {
    const auto printCell = [](Spread spread) { fmt::print(" |{:6.3f} {:6.3f}", spread.median, spread.percentile99); };
    fmt::print("{}", labelOf(viewport));
    for (const Spread spread : result.stages) printCell(spread);
    printCell(result.frame);
    fmt::print(" | {:.3f}\n", result.meanFrame);
    std::fflush(stdout);
}

}  // namespace

int runBench(const BenchFlags& flags) {
    const LoadedLevel loaded = loadAndReport(flags.map);
    if (!loaded.level) return kBadInput;
    std::vector<Camera> poses =
        flags.poses.empty() ? choosePoses(*loaded.level, kChosenPoses) : readPoses(flags.poses, *loaded.level);
    if (poses.empty()) return kBadInput;
    for (Camera& pose : poses) pose.fov = flags.draw.fov;

    const World world = makeWorld(loaded.level, Difficulty::Medium);
    const Size size = flags.draw.size.value_or(kSizeWithoutWindow);
    Viewport viewport = viewportFor(flags.draw);
    const auto measure = [&] {
        const std::string task = "Timing " + labelOf(viewport);
        ProgressLine progress(task);
        return benchFrames(world, *loaded.assets, poses, size, viewport,
                           [&](double share) { progress.show(task, share); });
    };
    if (flags.json) {
        printJson(measure(), viewport, size, poses.size());
        return kDone;
    }
    printHeading(*loaded.level, size, std::ssize(poses), viewport.threads);
    const std::vector modes =
        flags.draw.renderer ? std::vector{*flags.draw.renderer} : std::vector{RendererMode::Float, RendererMode::Fixed};
    for (const bool simd : {true, false}) {
        if (simd && (!flags.draw.simd || flags.draw.plain)) continue;
        for (const RendererMode mode : modes) {
            viewport.mode = mode;
            viewport.simd = simd;
            printRow(measure(), viewport);
        }
    }
    return kDone;
}

}  // namespace castellan
