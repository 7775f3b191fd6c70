#pragma once

#include <cstdint>
#include <span>

#include "engine/core/fixed.hpp"
#include "engine/gfx/indexed_image.hpp"
#include "engine/render/light.hpp"

namespace castellan {

/// A frame is drawn in strips of columns: few enough to stay in the cache from floor to wall, and a thread's share.
inline constexpr int kStripWidth = 32;

/// As many fraction bits as leave room, in 32, for the 8192 texels of the tallest image.
inline constexpr int kTexelBits = 19;

/// Texels stretched over pixels: pixel i, from `first` up to `end`, shows texel (start + (i - first) * step).
struct Span {
    int first = 0;
    int end = 0;
    std::uint32_t start = 0;  ///< Above half a step when the image begins off the frame.
    std::uint32_t step = 0;

    int texelAt(int pixel) const {
        return static_cast<int>((start + static_cast<std::uint32_t>(pixel - first) * step) >> kTexelBits);
    }
};

/// One column of a texture, to be drawn to one or more neighbouring columns of a Framebuffer.
struct ColumnJob {
    ColourIndex* out = nullptr;  ///< Row 0 of the first.
    Span rows;
    const ColourIndex* texels = nullptr;
    const std::uint8_t* opacity = nullptr;  ///< Null if solid.
    const ColourIndex* shades = nullptr;    ///< A row of the shade table; null if the texels are already shaded.
    int width = 1;
    int pitch = 0;
};

/// How the light on a wall changes with height.
struct Fade {
    const Falloff* falloff = nullptr;  ///< Null if it does not.
    Fog fog{};
    int lit = 0;
    int unlit = 0;
    std::int64_t cellsPerPixel = 0;  ///< With 32 fraction bits.

    int shadeAt(Fixed z) const { return shadeOf(lit + ((unlit - lit) * falloff->lossAt(z) >> 8), fog); }
};

/// What one ray shows of an upright face. Its texture repeats, if the rows run past its end.
struct WallColumn {
    const ImageView* texture = nullptr;
    int u = 0;
    int shade = kFullShade;
    Fixed depth;
    Span rows;
    Fade fade;
};

/// Whole columns: unshaded walls, with one colour above and one below.
struct UntexturedStripJob {
    ColourIndex* out = nullptr;
    int pitch = 0;
    int height = 0;
    std::span<const WallColumn> walls;
    ColourIndex ceiling = 0;
    ColourIndex floor = 0;
};

}  // namespace castellan
