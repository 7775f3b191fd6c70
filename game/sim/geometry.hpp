#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "game/sim/world.hpp"

namespace castellan {

/// How near the centres of the player and a living enemy may come, along the axis on which they are farther apart.
inline constexpr Fixed kBodyGap = Fixed::ratio(11, 16);

/// Clockwise from east, an eighth of a turn apart.
inline constexpr std::array<Cell, 8> kCompass{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int compassPointOf(Angle angle) {
    return static_cast<int>((angle.raw + (1U << 28)) >> 29);
}

constexpr int oppositePoint(int point) {
    return (point + 4) % 8;
}

constexpr Angle angleOfCompassPoint(int point) {
    return Angle::wholeDegrees(45 * point);
}

/// The larger of the gaps along the two axes.
constexpr Fixed boxDistance(Position a, Position b) {
    return std::max(abs(a.x - b.x), abs(a.y - b.y));
}

inline int cellsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

constexpr Rect squareAround(Cell middle, int radius) {
    return grown({middle.x, middle.y, 1, 1}, radius);
}

inline Fixed distanceBetween(Point3 a, Point3 b) {
    const Fixed overGround = length(a.position - b.position);
    return a.z == b.z ? overGround : length({overGround, a.z - b.z});
}

/// Whether neither of two bodies is clear above the other.
constexpr bool areAbreast(Point3 a, Point3 b) {
    return abs(a.z - b.z) < kHeadroom;
}

/// Of a projectile.
inline constexpr Fixed kSteepestSlope = 8;

/// How far a projectile must rise for each cell over the ground.
inline Fixed slopeToward(Point3 from, Point3 to) {
    return from.z == to.z
               ? 0
               : std::clamp((to.z - from.z) / length(to.position - from.position), -kSteepestSlope, kSteepestSlope);
}

/// A quarter turn clockwise.
constexpr Position rightOf(Position heading) {
    return {-heading.y, heading.x};
}

/// Whether a move ends too near another body. Moving apart is always allowed, so nobody can be pinned.
constexpr bool bumpsInto(Position from, Position to, Position other) {
    const Fixed gap = boxDistance(to, other);
    return gap < kBodyGap && gap < boxDistance(from, other);
}

constexpr bool playerOverlaps(const Player& player, Cell cell) {
    return boxDistance(player.position, centreOf(cell)) < kHalf + kPlayerRadius;
}

}  // namespace castellan
