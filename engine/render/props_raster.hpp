#pragma once

#include <array>

#include "engine/gfx/framebuffer.hpp"
#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh_colours.hpp"

namespace castellan {

inline constexpr int kSubpixelBits = 4;
inline constexpr int kSubpixels = 1 << kSubpixelBits;
/// Vertices are clipped to lie within this many pixels of the middle of the view.
inline constexpr int kGuardBand = 8192;

/// What is interpolated across a triangle.
enum Attribute : std::uint8_t { kU, kV, kShade, kRed, kGreen, kBlue, kAttributeCount };
using Attributes = std::array<float, kAttributeCount>;

struct ScreenVertex {
    Vec2<int> at;        ///< In subpixels.
    float nearness = 0;  ///< 1 / w, which unlike w is linear across the screen.
    Attributes attributes{};
};

struct PropSurface {
    /// A texture of one texel stands for `plain`, which is tinted before it meets the palette.
    PropSurface(ImageView image, Rgb plain, const MeshColours& meshColours, const ShadeTable& shades);

    ImageView texture;
    Rgb plainColour;
    const MeshColours* colours;
    alignas(16) std::array<ColourIndex, 48> plainShades{};  ///< The first texel at each shade.
};

inline constexpr int kWidestRasterArea = 32;
inline constexpr int kRowsPerBlock = 16;

constexpr int paddedRows(int rows) {
    return (rows + kRowsPerBlock - 1) / kRowsPerBlock * kRowsPerBlock;
}

struct RasterTarget {
    Framebuffer& frame;
    Rect area;        ///< Nothing is drawn outside it. Its top is a whole number of blocks down.
    float* nearness;  ///< Of each pixel of the area, in columns of paddedRows.
    const ColourIndex* shades;
    bool perspectiveCorrect;
    bool simd;
};

/// The first pixel whose centre is at or past a subpixel.
constexpr int pixelFrom(int subpixel) {
    return (subpixel + kSubpixels / 2 - 1) >> kSubpixelBits;
}

/// Twice the area in subpixels: positive if the corners run clockwise on the screen.
constexpr std::int64_t windingOf(Vec2<int> a, Vec2<int> b, Vec2<int> c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Draws the pixels whose centres are inside, or on a top or left edge, where it is nearer than what is there.
void rasterise(const RasterTarget& target, const PropSurface& surface, const ScreenVertex* a, const ScreenVertex* b,
               const ScreenVertex* c);

}  // namespace castellan
