#pragma once

#include <algorithm>

#include "engine/cast/real.hpp"
#include "engine/core/face.hpp"

namespace castellan {

/// The point at depth t is origin + direction * t. The direction need not be of unit length, but must not be zero.
template <class Real>
struct Ray {
    Vec2<Real> origin;
    Vec2<Real> direction;

    Vec2<Real> at(Real depth) const { return origin + direction * depth; }
};

/// A depth beyond any map. Twice this still fits in a Fixed.
inline constexpr int kNever = 16000;

/// The depth at which a ray has covered `distance` along an axis. A ray that runs along the other axis never does.
inline float depthToCover(float distance, float speed) {
    return speed == 0 ? kNever : std::min<float>(distance / abs(speed), kNever);
}

/// The distance is not negative, and dividing without signs is quicker.
inline Fixed depthToCover(Fixed distance, Fixed speed) {
    if (speed == 0) return kNever;
    const std::uint64_t depth = (static_cast<std::uint64_t>(distance.raw) << Fixed::kFractionBits) / abs(speed).raw;
    return Fixed::fromRaw(static_cast<std::int32_t>(std::min<std::uint64_t>(depth, Fixed(kNever).raw)));
}

/// Walks a ray through the grid, one cell at a time. It never steps diagonally, so it cannot slip between two walls
/// that touch at a corner. The caller stops before the depth reaches kNever.
template <class Real>
struct Dda {
    Cell cell;
    Cell heading;             ///< -1 or 1 on each axis.
    Vec2<Real> sideDistance;  ///< The depths at which the ray next crosses a grid line of each kind.
    Vec2<Real> cellDistance;  ///< How much deeper the line after that is.

    explicit Dda(const Ray<Real>& ray)
        : cell{floorToInt(ray.origin.x), floorToInt(ray.origin.y)},
          heading{ray.direction.x < Real(0) ? -1 : 1, ray.direction.y < Real(0) ? -1 : 1},
          sideDistance{depthToCover(abs(Real(cell.x + (heading.x > 0)) - ray.origin.x), ray.direction.x),
                       depthToCover(abs(Real(cell.y + (heading.y > 0)) - ray.origin.y), ray.direction.y)},
          cellDistance{depthToCover(Real(1), ray.direction.x), depthToCover(Real(1), ray.direction.y)} {}

    /// The depth at which the ray leaves the current cell.
    Real exitDepth() const { return sideDistance.x < sideDistance.y ? sideDistance.x : sideDistance.y; }

    /// Moves to the next cell, and says which of its faces the ray came in by.
    Face step() {
        if (sideDistance.x < sideDistance.y) {
            sideDistance.x += cellDistance.x;
            cell.x += heading.x;
            return heading.x > 0 ? Face::West : Face::East;
        }
        sideDistance.y += cellDistance.y;
        cell.y += heading.y;
        return heading.y > 0 ? Face::North : Face::South;
    }
};

}  // namespace castellan
