#pragma once

#include "engine/cast/cast_ray.hpp"
#include "engine/gfx/framebuffer.hpp"
#include "engine/render/kernels/kernels.hpp"
#include "engine/render/projection.hpp"
#include "engine/render/scene.hpp"

namespace castellan {

/// What one strip's rays found.
struct Strip {
    int left = 0;
    int width = 0;
    std::array<WallColumn, kStripWidth> walls;
    std::array<int, kStripWidth> maskedCounts{};
    std::array<std::array<WallColumn, MaskedHits<Fixed>::kMost>, kStripWidth> maskedHits;  ///< Nearest first.
    bool anyMasked = false;
    Fixed deepest;
};

/// What all the stages of one frame share.
struct FrameJob {
    const Scene& scene;
    const Camera& camera;
    Kernels kernels;
    Framebuffer& frame;
    Size view;
};

}  // namespace castellan
