#pragma once

#include <optional>

#include "engine/core/angle.hpp"
#include "engine/core/rect.hpp"

namespace castellan {

inline constexpr int kNarrowestFovDegrees = 10;
inline constexpr int kWidestFovDegrees = 170;

struct TileMap;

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

/// The camera must be inside the grid. The eye is kept between the floor and the ceiling there, or else over the roof.
Fixed eyeHeight(const Camera& camera, const TileMap& map);

/// How far down the frame the horizon is: height / 2 + focal * tan(pitch), with 16 fraction bits. It may be off it.
/// Pitch moves it by whole rows, so that each row above it has one as far below.
std::int64_t horizonRow(const Camera& camera, Size view);

/// The sky goes once round the compass. It stands on the horizon and is one focal length high, or half the frame if
/// that is more. Above and below that it is mirrored, so it has no edge.
class SkyProjection {
public:
    SkyProjection(const Camera& camera, Size view, Size texture);

    /// The texture's column for a ray in this direction,
    int columnToward(Angle direction) const;
    /// and its row for a row of the frame.
    int rowAt(int y) const;

private:
    Size texture_;
    std::int64_t horizon_;
    std::int64_t pixelsHigh_;
};

}  // namespace castellan
