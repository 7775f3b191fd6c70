#pragma once

#include <array>
#include <utility>

#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh_colours.hpp"
#include "engine/render/kernels/props_job.hpp"

namespace castellan {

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
