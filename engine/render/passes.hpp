#pragma once

#include "engine/cast/boundaries.hpp"
#include "engine/render/projection.hpp"
#include "engine/render/props/layer.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/strip.hpp"

// The passes of the fast path, in the order that a frame takes them, and what they hand to one another.
namespace castellan {

/// What all the passes of one frame share.
struct FrameJob {
    const Scene& scene;
    const Camera& camera;
    Kernels kernels;
    Framebuffer& frame;
    Size view;
    Horizon horizon;
    Section aroundEye;
};

// The solid pass: planes, sky and walls. Between them, they fill every pixel of a strip.

/// Each plane height's PlaneRows, worked out as a frame comes to need them. Each thread needs its own.
class PlaneRowCache {
public:
    void beginFrame(int viewHeight);

    /// With at least the entries from `first` up to `end`.
    template <class Real>
    const PlaneRows& rowsAt(const FrameJob& job, const Projection<Real>& projection, Fixed z, int first, int end);

private:
    struct Slot {
        Fixed z;
        int first = 0;
        int end = 0;
        PlaneRows rows;
    };

    std::array<Slot, 24> slots_;
    std::size_t taken_ = 0;  ///< Past the last slot, the oldest are used again.
};

template <class Real>
void drawPlanes(const FrameJob& job, const Projection<Real>& projection, PlaneRowCache& cache, const Strip& strip);

/// Each thread needs its own.
class SkyPainter {
public:
    void beginFrame(int viewHeight);

    template <class Real>
    void draw(const FrameJob& job, const Projection<Real>& projection, const Strip& strip);

private:
    std::vector<std::int16_t> texelRows_;  ///< For each row of the frame; empty until some sky is seen.
};

void drawWalls(const FrameJob& job, const Strip& strip);

/// Whether floor and ceiling are one colour each.
inline bool isUntextured(const Scene& scene) {
    return scene.lights.flat && scene.planes.untextured;
}

/// In such a scene, draws all of the columns that are Strip::rooms. True if the strip has no others.
bool drawUntexturedRooms(const FrameJob& job, const Strip& strip);

// The masked pass: sprites and grates, painted over the solid world from far to near.

constexpr std::int64_t divideUp(std::int64_t top, std::int64_t bottom) {
    return top / bottom + static_cast<int>(top % bottom > 0);
}

/// A sprite's place on the frame.
struct Billboard {
    ImageView image;
    Span columns;
    Span rows;
    Fixed depth;
    PixelsPerCell scale = 0;
    const Tile* standsIn = nullptr;
    int shade = kFullShade;
    int order = 0;  ///< Settles ties in depth.
};

/// Replaces `billboards` with those that are on the frame, farthest first.
template <class Real>
void projectSprites(const FrameJob& job, const Projection<Real>& projection, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards);

/// Whether the floor and ceiling of a tile are those of the eye's own cell.
inline bool isLevelWithEye(const FrameJob& job, const Tile& tile) {
    return tile.floor == job.aroundEye.floor && tile.ceilingOrSky() == job.aroundEye.ceiling && !job.aroundEye.isWall &&
           job.horizon.eye < job.aroundEye.top;
}

/// Leaves open just those rows of a billboard that nothing solid hides in one column of the strip.
void clipBillboard(const FrameJob& job, const Strip& strip, int column, const Billboard& billboard, OpenRows& open);

/// Takes out of the layer whatever something solid hides, and copies the rest to the frame.
void showProps(const FrameJob& job, const Strip& strip, PropLayer& layer);

/// `props` is null if none were drawn.
void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropLayer* props, Strip& strip);

}  // namespace castellan
