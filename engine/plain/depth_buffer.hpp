#pragma once

#include <vector>

#include "engine/core/rect.hpp"

namespace castellan::plain {

/// How deep what has been drawn is, so that things may be drawn in any order.
struct DepthBuffer {
    int height = 0;
    std::vector<Fixed> ofPixel;  ///< Column by column, as the frame is.
    std::vector<Fixed> ofWall;   ///< A wall hides all that is behind it in its column.

    void clear(Size view, Fixed depth) {
        height = view.height;
        ofPixel.assign(static_cast<std::size_t>(view.width) * height, depth);
        ofWall.assign(view.width, depth);
    }

    Fixed& operator[](Pixel at) { return ofPixel[at.x * height + at.y]; }

    /// Whether something at this depth shows. If so, it now hides what is deeper.
    bool testAndSet(Pixel at, Fixed depth) {
        if (depth >= ofWall[at.x] || depth > (*this)[at]) return false;
        (*this)[at] = depth;
        return true;
    }
};

}  // namespace castellan::plain
