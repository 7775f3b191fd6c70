#pragma once

#include <array>

#include "engine/render/props/layer.hpp"

namespace castellan {

inline constexpr int kSubpixelBits = 4;
inline constexpr int kSubpixels = 1 << kSubpixelBits;
/// Vertices are clipped to lie within this many pixels of the middle of the view.
inline constexpr int kGuardBand = 8192;

using Attributes = std::array<float, kAttributeCount>;

struct ScreenVertex {
    Vec2<int> at;            ///< In subpixels.
    float inverseDepth = 0;  ///< 1 / w, which unlike w is linear across the screen.
    Attributes attributes{};
    std::uint8_t shade = kFullShade;  ///< Rounded.
    bool tinted = false;
};

using Corners = std::array<const ScreenVertex*, 3>;

/// The first pixel whose centre is at or past a subpixel.
constexpr int pixelFrom(int subpixel) {
    return (subpixel + kSubpixels / 2 - 1) >> kSubpixelBits;
}

/// Twice the area in subpixels: positive if the corners run clockwise on the screen.
constexpr std::int64_t windingOf(Vec2<int> a, Vec2<int> b, Vec2<int> c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Draws the pixels whose centres are inside, or on a top or left edge, where it is nearer than what is there.
void rasterise(PropLayer& layer, const Kernels& kernels, const PropSurface& surface, const Corners& given);

}  // namespace castellan
