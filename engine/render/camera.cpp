#include "engine/render/camera.hpp"

#include <algorithm>

namespace castellan {
namespace {

std::int64_t focalToSpan(std::int64_t widthRaw, Angle fov) {
    const Vec2<std::int64_t> edge = preciseDirection({fov.raw / 2});
    return (widthRaw * edge.x + edge.y) / (2 * edge.y);
}

}  // namespace

Vec2<float> floatDirection(Angle angle) {
    const Vec2<std::int64_t> unit = preciseDirection(angle);
    return Vec2<float>{static_cast<float>(unit.x), static_cast<float>(unit.y)} / (1 << kUnitBits);
}

Camera keptInside(Camera camera, Size cells) {
    const auto inside = [](Fixed value, int count) {
        return std::clamp(value, Fixed(0), count - Fixed::fromRaw(1 << 4));
    };
    camera.position = {inside(camera.position.x, cells.width), inside(camera.position.y, cells.height)};
    return camera;
}

std::int64_t focalLength(const Camera& camera, Size view) {
    const std::int64_t width = std::int64_t{view.width} * Fixed::kOne;
    const Angle widest = Angle::wholeDegrees(kWidestFovDegrees);
    if (camera.fov) {
        return focalToSpan(width,
                           {std::clamp(camera.fov->raw, Angle::wholeDegrees(kNarrowestFovDegrees).raw, widest.raw)});
    }
    const std::int64_t fourByThreeWidth = std::int64_t{view.height} * Fixed::kOne * 4 / 3;
    return std::max(focalToSpan(fourByThreeWidth, Angle::wholeDegrees(72)), focalToSpan(width, widest));
}

}  // namespace castellan
