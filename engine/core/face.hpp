#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/angle.hpp"

namespace castellan {

/// A compass direction; of a wall, the side that looks that way.
enum class Face : std::uint8_t { North, East, South, West };

inline constexpr std::array kFaces{Face::North, Face::East, Face::South, Face::West};

constexpr int indexOf(Face face) {
    return static_cast<int>(face);
}

constexpr std::string_view nameOf(Face face) {
    return std::array<std::string_view, 4>{"north", "east", "south", "west"}[indexOf(face)];
}

constexpr Cell stepOf(Face face) {
    return {(face == Face::East) - (face == Face::West), (face == Face::South) - (face == Face::North)};
}

constexpr Face opposite(Face face) {
    return static_cast<Face>(indexOf(face) ^ 2);
}

constexpr bool looksEastOrWest(Face face) {
    return (indexOf(face) & 1) != 0;
}

constexpr Angle angleOf(Face face) {
    return Angle::wholeDegrees(90 * (indexOf(face) - 1));
}

constexpr Face nearestFace(Angle angle) {
    return static_cast<Face>((angle + Angle::wholeDegrees(135)).raw >> 30);
}

}  // namespace castellan
