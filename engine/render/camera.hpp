#pragma once

#include <optional>

#include "engine/core/angle.hpp"
#include "engine/core/rect.hpp"

namespace castellan {

inline constexpr int kNarrowestFovDegrees = 10;
inline constexpr int kWidestFovDegrees = 170;

struct Camera {
    Position position;
    Angle angle;
    std::optional<Angle> fov;     ///< Horizontal. Without one the vertical is fixed, at what makes 72 degrees at 4:3.
    Angle pitch;                  ///< Upward. It moves the horizon down the frame, so that uprights stay upright.
    std::optional<Fixed> height;  ///< Of the eye. Without one, it is kEyeHeight above the floor.
};

/// Cosine and sine.
Vec2<float> floatDirection(Angle angle);

/// Moved into the nearest cell of a grid of this size, if it is not in one.
Camera keptInside(Camera camera, Size cells);

/// The height in pixels of a wall one cell away, with 16 fraction bits.
std::int64_t focalLength(const Camera& camera, Size view);

}  // namespace castellan
