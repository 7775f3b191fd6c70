#pragma once

#include <algorithm>
#include <array>

#include "engine/cast/trace.hpp"

namespace castellan {

enum class HitKind : std::uint8_t { Wall, Jamb, Panel, Block };

/// Where a ray meets something. Depth is measured along the view axis, so walls stay straight.
template <class Real>
struct Hit {
    Cell cell;
    Face face = Face::North;
    HitKind kind = HitKind::Wall;
    bool throughOpenCellsOnly = true;
    int material = 0;
    Real depth{};
    Real across{};  ///< 0 to 1, left to right as the viewer sees the face. A panel's is fixed to the panel.
};

/// The see-through panels in front of a hit, nearest first. Any more are left out.
template <class Real>
struct MaskedHits {
    static constexpr int kMost = 24;

    std::array<Hit<Real>, kMost> hits;
    int count = 0;
};

/// The ray must start inside the map.
template <class Real>
Hit<Real> castRay(const TileMap& map, const Ray<Real>& ray, MaskedHits<Real>& masked);

/// Seen from the east or north, a face's x or y grows to the left.
constexpr bool readsBackward(Face face) {
    return face == Face::East || face == Face::North;
}

/// Sets depth and across for a ray that is known to meet `hit.face` of the unit square at `corner`.
template <class Real>
void meetFace(const Ray<Real>& ray, Vec2<Real> corner, Hit<Real>& hit) {
    const Vec2<Real> from = ray.origin - corner;
    const Real plane = hit.face == Face::East || hit.face == Face::South ? 1 : 0;
    Real along;
    if (looksEastOrWest(hit.face)) {
        hit.depth = depthToCover(abs(plane - from.x), ray.direction.x);
        along = from.y + hit.depth * ray.direction.y;
    } else {
        hit.depth = depthToCover(abs(plane - from.y), ray.direction.y);
        along = from.x + hit.depth * ray.direction.x;
    }
    hit.across = std::clamp(readsBackward(hit.face) ? Real(1) - along : along, Real(0), Real(1));
}

template <class Real>
constexpr Vec2<Real> cornerOf(Cell cell) {
    return {Real(cell.x), Real(cell.y)};
}

}  // namespace castellan
