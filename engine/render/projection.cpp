#include "engine/render/projection.hpp"

namespace castellan {
namespace {

/// A row nearer the horizon than this allows, or past it, shows what such a row would.
constexpr int kMostCellsPerPixel = 64;

template <class T>
Vec2<T> rightOf(Vec2<T> forward) {
    return {-forward.y, forward.x};
}

}  // namespace

Projection<float>::Projection(const Camera& camera, Size view)
    : width_(view.width),
      origin_(toReal<float>(camera.position)),
      forward_(floatDirection(camera.angle)),
      focal_(fromRaw<float>(focalLength(camera, view))) {}

FloorRow Projection<float>::floorRow(Fixed cells, std::int64_t pixels) const {
    const float cellsPerPixel = pixels > cells.raw / kMostCellsPerPixel
                                    ? static_cast<float>(cells.raw) / static_cast<float>(pixels)
                                    : kMostCellsPerPixel;
    const float depth = focal_ * cellsPerPixel;
    const Vec2<float> reach = toColumn(0) * cellsPerPixel;
    const Vec2<float> perColumn = rightOf(forward_) * (Fixed::kOne * cellsPerPixel);
    return {toFixed(std::min<float>(depth, kNever)),
            {toFixed64(origin_.x) + toFixed64(reach.x), toFixed64(origin_.y) + toFixed64(reach.y)},
            {toFixed64(perColumn.x), toFixed64(perColumn.y)}};
}

ViewSpacePoint Projection<float>::toViewSpace(Position position) const {
    const Vec2<float> away = toReal<float>(position) - origin_;
    const float depth = dot(away, forward_);
    return {toFixed64(depth), toFixed64(dot(away, rightOf(forward_))), toFixed64(depth / focal_)};
}

Projection<Fixed>::Projection(const Camera& camera, Size view)
    : origin_(camera.position),
      forward_(preciseDirection(camera.angle)),
      focal_(focalLength(camera, view)),
      inverseFocal_((kFixed64One * Fixed::kOne + focal_ / 2) / focal_),
      toLeftColumn_((forward_ * focal_ - rightOf(forward_) * (view.width - 1) * (Fixed::kOne / 2)) / (1 << kUnitBits)) {
}

FloorRow Projection<Fixed>::floorRow(Fixed cells, std::int64_t pixels) const {
    const Fixed64 cellsPerPixel =
        pixels > cells.raw / kMostCellsPerPixel ? cells.raw * kFixed64One / pixels : kMostCellsPerPixel * kFixed64One;
    const auto placeOf = [cellsPerPixel](Fixed origin, std::int64_t toPixel) {
        return toFixed64(origin) + wrappingProduct(toPixel, cellsPerPixel);
    };
    // Each product would overflow with all of its factors' bits.
    constexpr int kSparedBits = 7;
    const std::int64_t depth = (cellsPerPixel >> kSparedBits) * focal_ >> (kFixed64Bits - kSparedBits);
    const auto stepOf = [cellsPerPixel](std::int64_t unit) {
        return (unit >> kSparedBits) * cellsPerPixel >> (kUnitBits - Fixed::kFractionBits - kSparedBits);
    };
    return {Fixed::fromRaw(static_cast<std::int32_t>(std::min<std::int64_t>(depth, Fixed(kNever).raw))),
            {placeOf(origin_.x, toLeftColumn_.x), placeOf(origin_.y, toLeftColumn_.y)},
            {stepOf(-forward_.y), stepOf(forward_.x)}};
}

ViewSpacePoint Projection<Fixed>::toViewSpace(Position position) const {
    constexpr int kDropped = kUnitBits + Fixed::kFractionBits - kFixed64Bits;
    const Vec2<std::int64_t> away{(position.x - origin_.x).raw, (position.y - origin_.y).raw};
    const Fixed64 depth = dot(away, forward_) >> kDropped;
    return {depth, dot(away, rightOf(forward_)) >> kDropped,
            wrappingProduct(Fixed::saturated(depth / Fixed::kOne).raw, inverseFocal_)};
}

}  // namespace castellan
