#pragma once

#include <array>
#include <bit>
#include <utility>

#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh_colours.hpp"
#include "engine/render/kernels/column_job.hpp"

namespace castellan {

/// The bits of a float 1 / depth, with a colour in place of the lowest eight. Positive floats sort as
/// their bits do, so keeping the greater of two is the whole depth test. Zero is empty.
using PropPixel = std::int32_t;

constexpr PropPixel propPixel(float inverseDepth, ColourIndex colour) {
    return (std::bit_cast<PropPixel>(inverseDepth) & ~255) | colour;
}

/// The most rows that a kernel takes at once. It may rewrite as many past a span, unchanged.
inline constexpr int kRowsPerBlock = 16;

/// Some rows of one column of props, and a surface there.
struct PropsJob {
    PropPixel* pixels;   ///< Of the row at the start of the first block that the rows touch.
    ColourIndex* out;    ///< Likewise.
    RowRange rows;       ///< Counted from that row.
    float inverseDepth;  ///< Of the surface there,
    float perRow;        ///< and how it grows.
};

/// What is interpolated across a triangle.
enum Attribute : std::uint8_t { kU, kV, kShade, kRed, kGreen, kBlue, kAttributeCount };

/// As many shades as one byte shuffle chooses among.
inline constexpr int kShadesInAWindow = 16;

/// Rounding can take a sliver's inverse depth to zero, and it is divided by.
inline constexpr float kLeastInverseDepth = 1.0F / 65536;

struct PropSurface {
    ImageView texture;
    Rgb baseColour;  ///< What a texture of one texel stands for. It is tinted before it meets the palette.
    const MeshColours* colours;
    const ShadeTable* shades;
    std::array<ColourIndex, kShadeCount + kShadesInAWindow> baseShades{};  ///< The first texel at each shade.

    bool isOneColour() const { return texture.size() == Size{1, 1}; }
};

/// The least work that will colour a triangle. Each kind has only the gradients that it needs.
enum class Shading : std::uint8_t {
    Flat,      ///< One colour at one shade.
    Gouraud,   ///< One colour, at shades within one window. The shade's gradient counts from the darkest.
    Textured,  ///< Texture and shade.
    Tinted,    ///< All attributes.
};

/// A value that is linear across the screen.
struct Gradient {
    float atOrigin;
    float perColumn;
    float perRow;
};

/// The first row below an edge, from column to column.
struct Edge {
    static constexpr int kFractionBits = 32;

    std::int64_t row;
    std::int64_t perColumn;

    int takeRow() { return static_cast<int>(std::exchange(row, row + perColumn) >> kFractionBits); }
};

/// The part of a triangle that lies in one strip. Columns and rows count from an origin close to it.
struct TriangleJob {
    PropPixel* origin;
    int pitch;
    int width;
    int firstRow;  ///< Spans are cut to these.
    int endRow;
    int turn;                   ///< The column at the middle corner,
    std::array<Edge, 2> above;  ///< and the edges before it and from it on.
    std::array<Edge, 2> below;

    const PropSurface* surface;
    Shading shading;
    int darkest;
    int brightest;
    Gradient inverseDepth;
    std::array<Gradient, kAttributeCount> attributes;  ///< Times inverse depth.
};

/// Calls visit(column, top, bottom) from left to right. A span may be empty.
template <class Visit>
[[gnu::always_inline]] inline void forEachSpan(const TriangleJob& job, Visit visit) {
    Edge above = job.above[0];
    Edge below = job.below[0];
    PropPixel* column = job.origin;
    for (int x = 0; x < job.width; ++x, column += job.pitch) {
        if (x == job.turn) {
            above = job.above[1];
            below = job.below[1];
        }
        visit(column, std::clamp(above.takeRow(), job.firstRow, job.endRow), std::min(below.takeRow(), job.endRow));
    }
}

/// Added to a small number, this leaves the nearest integer in the low bits of the sum.
inline constexpr float kRounder = 3 << 22;

}  // namespace castellan
