#pragma once

#include <span>

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/wall_column.hpp"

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
    Cell northWestHit;
    Cell southEastHit;
};

/// What all the stages of one frame share.
struct FrameJob {
    const Scene& scene;
    const Camera& camera;
    Switches switches;
    Kernels kernels;
    TextureCache& textures;
    Framebuffer& frame;
    Size view;
};

}  // namespace castellan
