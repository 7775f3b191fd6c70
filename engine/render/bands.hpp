#pragma once

#include "engine/cast/boundaries.hpp"
#include "engine/render/scene.hpp"

namespace castellan {

/// A range of heights of an upright face, with one texture.
struct Band {
    const ImageView* texture = nullptr;
    Fixed low;
    Fixed high;
    Fixed anchor;           ///< The texture has an edge at this height, and at each whole number of cells from it.
    bool outdoors = false;  ///< It is over a roof or the top of a wall.
};

/// All the upright faces that can be seen at one boundary.
struct Bands {
    std::array<Band, 6> all;
    int count = 0;
    Cell litFrom;

    std::span<const Band> span() const { return std::span(all).first(count); }
};

/// `before` is the section on the near side.
void findBands(const Scene& scene, Cell cell, Face face, BoundaryKind kind, const Section& before,
               const Section& beyond, Bands& bands);

}  // namespace castellan
