#pragma once

#include "engine/render/frame_job.hpp"

namespace castellan {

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

}  // namespace castellan
