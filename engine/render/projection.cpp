#include "engine/render/projection.hpp"

namespace castellan {
namespace {

template <class T>
Vec2<T> rightOf(Vec2<T> forward) {
    return {-forward.y, forward.x};
}

}  // namespace

Projection<float>::Projection(const Camera& camera, Size view)
    : width_(view.width),
      origin_(toReal<float>(camera.position)),
      forward_(floatDirection(camera.angle)),
      focal_(fromRaw<float>(focalLength(camera, view))),
      halfInverseFocal_(0.5F / focal_) {}

FloorRow Projection<float>::floorRow(int halfPixels) const {
    const auto rows = static_cast<float>(halfPixels);
    const float depth = focal_ / rows;
    const Vec2<float> reach = ray(0).direction * depth;
    const Vec2<float> perColumn = rightOf(forward_) * (Fixed::kOne / rows);
    return {toFixed(std::min<float>(depth, kNever)),
            {toFixed64(origin_.x) + toFixed64(reach.x), toFixed64(origin_.y) + toFixed64(reach.y)},
            {toFixed64(perColumn.x), toFixed64(perColumn.y)}};
}

ViewSpacePoint Projection<float>::toViewSpace(Position position) const {
    const Vec2<float> away = toReal<float>(position) - origin_;
    const float depth = dot(away, forward_);
    return {toFixed64(depth), toFixed64(dot(away, rightOf(forward_))), cellsPerPixel(depth)};
}

Projection<Fixed>::Projection(const Camera& camera, Size view)
    : origin_(camera.position),
      forward_(preciseDirection(camera.angle)),
      focal_(focalLength(camera, view)),
      inverseFocal_((kFixed64One * Fixed::kOne + focal_ / 2) / focal_),
      rayPerColumn_(rightOf(forward_) * (std::int64_t{1} << (kWideBits - kUnitBits + Fixed::kFractionBits)) / focal_),
      leftRay_(forward_ * (1 << (kWideBits - kUnitBits)) - rayPerColumn_ * (view.width - 1) / 2),
      width_(view.width) {}

FloorRow Projection<Fixed>::floorRow(int halfPixels) const {
    // The floor is half a cell down, so at this row a pixel is 1 / halfPixels of a cell wide.
    constexpr int kUnitToFixed64 = 1 << (kFixed64Bits - kUnitBits);
    const Vec2<Fixed64> right = rightOf(forward_) * kUnitToFixed64;
    const Vec2<Fixed64> ahead = forward_ * focal_ / (Fixed::kOne / kUnitToFixed64);
    return {Fixed::saturated(std::min<std::int64_t>(focal_ / halfPixels, Fixed(kNever).raw)),
            Vec2<Fixed64>{toFixed64(origin_.x), toFixed64(origin_.y)} + (ahead - right * (width_ - 1) / 2) / halfPixels,
            right * Fixed::kOne / halfPixels};
}

ViewSpacePoint Projection<Fixed>::toViewSpace(Position position) const {
    constexpr int kDropped = kUnitBits + Fixed::kFractionBits - kFixed64Bits;
    const Vec2<std::int64_t> away{(position.x - origin_.x).raw, (position.y - origin_.y).raw};
    const Fixed64 depth = dot(away, forward_) >> kDropped;
    return {depth, dot(away, rightOf(forward_)) >> kDropped, cellsPerPixel(Fixed::saturated(depth / Fixed::kOne))};
}

}  // namespace castellan
