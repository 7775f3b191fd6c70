#pragma once

#include "engine/render/frame_job.hpp"

// Sprites and see-through panels, painted over the solid world from far to near.
namespace castellan {

/// A sprite's place on the frame.
struct Billboard {
    ImageView image;
    Stretch columns;
    Stretch rows;
    Fixed depth;
    int shade = kFullShade;
    int order = 0;  ///< Settles ties in depth.
};

/// Replaces `billboards` with those that are on the frame, farthest first.
template <class Real>
void projectSprites(const FrameJob& job, const Lens<Real>& lens, std::span<const Sprite> sprites,
                    std::vector<Billboard>& billboards);

/// `props` is null if none were drawn.
void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropDepths* props, Strip& strip);

}  // namespace castellan
