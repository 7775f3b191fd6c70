#pragma once

#include <cmath>

#include "engine/core/vec2.hpp"

namespace castellan::editor {

/// In cells or in pixels.
using Point = Vec2<float>;

inline Point pointOf(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

inline Point pointOf(Position position) {
    return {static_cast<float>(position.x), static_cast<float>(position.y)};
}

inline Cell cellUnder(Point place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

}  // namespace castellan::editor
