#pragma once

#include "engine/gfx/indexed_image.hpp"
#include "engine/render/kernels/outline.hpp"

namespace castellan {

/// As many fraction bits as leave room, in 32, for the 8192 texels of the tallest image.
inline constexpr int kTexelBits = 19;

/// Texels stretched over pixels: pixel i, from `first` up to `end`, shows texel (start + (i - first) * step).
struct Span {
    int first = 0;
    int end = 0;
    std::uint32_t start = 0;  ///< Above half a step when the image begins off the frame.
    std::uint32_t step = 0;

    std::uint32_t positionAt(int pixel) const { return start + static_cast<std::uint32_t>(pixel - first) * step; }
    int texelAt(int pixel) const { return static_cast<int>(positionAt(pixel) >> kTexelBits); }
};

/// The part of a Framebuffer that a kernel draws in.
struct Canvas {
    ColourIndex* pixels = nullptr;  ///< Row 0 of the strip's first column.
    std::ptrdiff_t pitch = 0;

    ColourIndex* column(int index) const { return pixels + index * pitch; }
};

/// A column of shaded texels to stretch over each of some columns of a strip.
struct WallJob {
    Canvas canvas;
    ColumnSet columns;
    const Outline* rows;
    const ColourIndex* texels;
    const std::uint8_t* opacity;  ///< Laid out like the texels. Null if they are solid.
    std::uint32_t origin;         ///< The position of each column's first texel. Positions wrap round.
    std::array<int, kStripWidth> offsets;
    std::array<std::uint32_t, kStripWidth> positions;  ///< In the first row.
    std::array<std::uint32_t, kStripWidth> steps;

    Span spanOf(int column) const {
        return {rows->first[column], rows->end[column], positions[column] - origin, steps[column]};
    }
};

/// Untextured floors and ceilings: one colour above the horizon, and one from there down.
struct Backdrop {
    int horizon = 0;
    int height = 0;
    ColourIndex ceiling = 0;
    ColourIndex floor = 0;
};

}  // namespace castellan
