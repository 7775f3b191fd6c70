#pragma once

#include <functional>
#include <span>
#include <vector>

#include "game/assets/level_assets.hpp"
#include "game/sim/world.hpp"
#include "game/view/viewport.hpp"

namespace castellan {

/// Over poses.
struct Spread {
    double median = 0;
    double percentile99 = 0;
};

/// In milliseconds.
struct BenchResult {
    double meanFrame = 0;  ///< The median of the passes' means.
    Spread frame;
    Camera heaviest;
    double heaviestFrame = 0;
    std::array<Spread, kStageNames.size()> stages;
};

/// Each pose's time is its median over several passes. Stages are timed in passes of their own, as that costs time.
/// `onProgress` is told the share that is done, between frames.
BenchResult benchFrames(const World& world, const LevelAssets& assets, std::span<const Camera> poses, Size size,
                        Viewport& viewport, const std::function<void(double)>& onProgress = {});

/// The start, then seeded places and headings on the floor that can be walked to from it.
std::vector<Camera> choosePoses(const Level& level, int count);

}  // namespace castellan
