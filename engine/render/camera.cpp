#include "engine/render/camera.hpp"

#include <algorithm>

#include "engine/cast/tile_map.hpp"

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

Fixed eyeHeight(const Camera& camera, const TileMap& map) {
    constexpr Fixed kMargin = Fixed::ratio(1, 64);
    const Tile& tile = map[cellAt(camera.position)];
    const Fixed wanted = std::min(camera.height.value_or(tile.floor + kEyeHeight), kSkyHeight);
    if (camera.height && wanted > tile.top + kMargin) return wanted;
    return std::max(tile.floor + kMargin, std::min(wanted, tile.ceilingOrSky() - kMargin));
}

std::int64_t horizonRow(const Camera& camera, Size view) {
    const std::int32_t steepest = Angle::wholeDegrees(60).signedRaw();
    const Vec2<std::int64_t> unit =
        preciseDirection(Angle::fromRaw(std::clamp(camera.pitch.signedRaw(), -steepest, steepest)));
    const std::int64_t shift = focalLength(camera, view) * unit.y / unit.x;
    return std::int64_t{view.height} * Fixed::kOne / 2 + ((shift + Fixed::kOne / 2) & -Fixed::kOne);
}

SkyProjection::SkyProjection(const Camera& camera, Size view, Size texture)
    : texture_(texture),
      horizon_(horizonRow(camera, view)),
      pixelsHigh_(std::max(focalLength(camera, view), std::int64_t{view.height / 2 + 1} * Fixed::kOne)) {}

int SkyProjection::columnToward(Angle direction) const {
    return static_cast<int>(direction.raw >> 16) * texture_.width >> 16;
}

int SkyProjection::rowAt(int y) const {
    const std::int64_t fromHorizon = std::abs(horizon_ - std::int64_t{y} * Fixed::kOne - Fixed::kOne / 2);
    const std::int64_t fromTop = std::abs(pixelsHigh_ - fromHorizon % (2 * pixelsHigh_));
    return std::min(static_cast<int>(fromTop * texture_.height / pixelsHigh_), texture_.height - 1);
}

}  // namespace castellan
