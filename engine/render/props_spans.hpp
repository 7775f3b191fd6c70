#pragma once

#include <optional>

#include "engine/render/props_raster.hpp"

namespace castellan {

/// A large triangle of one colour, within a strip. It needs no gather, so a vector kernel repays its setting up.
struct PlainSpans {
    struct Span {
        int top;
        int bottom;
    };
    struct Slope {
        float atOrigin;
        float perColumn;
        float perRow;
    };

    Pixel origin;  ///< Of the slopes, and in the first span's column. All is measured from the target area's corner.
    int count;
    std::array<Span, kWidestRasterArea> spans;
    Slope nearness;
    Slope shade;                   ///< Times nearness, unless mapping is affine.
    std::optional<int> evenShade;  ///< If it is the same all over.
    const ColourIndex* colours;    ///< PropSurface::plainShades.
};

/// They write the same bytes and depths.
void paintPlainScalar(const RasterTarget& target, const PlainSpans& job);
void paintPlainVector(const RasterTarget& target, const PlainSpans& job);

}  // namespace castellan
