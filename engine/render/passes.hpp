#pragma once

#include "engine/cast/cast_ray.hpp"
#include "engine/render/projection.hpp"
#include "engine/render/props/layer.hpp"
#include "engine/render/scene.hpp"

// The passes of the fast path, in the order that a frame takes them, and what they hand to one another.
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

/// What all the passes of one frame share.
struct FrameJob {
    const Scene& scene;
    const Camera& camera;
    Kernels kernels;
    Framebuffer& frame;
    Size view;
};

/// Fills in all of a strip but its place.
template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Strip& strip);

// The solid pass: floor, ceiling and walls. Between them, they fill every pixel of a strip.

/// Whether floor and ceiling are one colour each, and so need no rows worked out.
bool hasUntexturedPlanes(const Scene& scene);

template <class Real>
void preparePlaneRows(const FrameJob& job, const Projection<Real>& projection, PlaneRows& rows);

template <class Real>
void drawTexturedPlanes(const FrameJob& job, const Projection<Real>& projection, const PlaneRows& rows,
                        const Strip& strip);

void drawWalls(const FrameJob& job, const Strip& strip);

/// In place of both of those, if the scene has untextured planes.
void drawUntexturedStrip(const FrameJob& job, const Strip& strip);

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
    int shade = kFullShade;
    int order = 0;  ///< Settles ties in depth.
};

/// Replaces `billboards` with those that are on the frame, farthest first.
template <class Real>
void projectSprites(const FrameJob& job, const Projection<Real>& projection, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards);

/// `props` is null if none were drawn.
void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropLayer* props, Strip& strip);

}  // namespace castellan
