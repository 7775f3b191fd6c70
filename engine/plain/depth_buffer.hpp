#pragma once

#include <vector>

#include "engine/cast/tile_map.hpp"

namespace castellan::plain {

/// How deep what has been drawn is, so that things may be drawn in any order.
struct DepthBuffer {
    struct Entry {
        Fixed depth;
        Fixed z = 0;       ///< Of a floor or ceiling: its height,
        Fixed runEnd = 0;  ///< and the depth to which it runs on unbroken.
    };

    int height = 0;
    std::vector<Entry> ofPixel;   ///< Column by column, as the frame is.
    std::vector<Fixed> ofColumn;  ///< The deepest in each column: a sprite beyond it is skipped.

    void clear(Size view, Fixed depth) {
        height = view.height;
        ofPixel.assign(static_cast<std::size_t>(view.width) * height, {depth});
        ofColumn.assign(view.width, 0);
    }

    Entry& operator[](Pixel at) { return ofPixel[at.x * height + at.y]; }

    /// Whether a thing that stands in `home` shows at this depth. If so, it now hides what is deeper.
    bool testAndSet(Pixel at, Fixed depth, const Tile& home) {
        Entry& drawn = (*this)[at];
        const bool isOwnPlane = depth < drawn.runEnd && (drawn.z == home.floor || drawn.z == home.ceilingOrSky());
        if (depth > drawn.depth && !isOwnPlane) return false;
        drawn = {depth};
        return true;
    }
};

}  // namespace castellan::plain
