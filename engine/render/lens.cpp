#include "engine/render/lens.hpp"

namespace castellan {
namespace {

Vec2<float> floatDirection(Angle angle) {
    const Vec2<std::int64_t> unit = preciseDirection(angle);
    return Vec2<float>{static_cast<float>(unit.x), static_cast<float>(unit.y)} / (1 << kUnitBits);
}

template <class T>
Vec2<T> rightOf(Vec2<T> forward) {
    return {-forward.y, forward.x};
}

}  // namespace

Lens<float>::Lens(const Camera& camera, Size view)
    : width_(view.width),
      origin_(toReal<float>(camera.position)),
      forward_(floatDirection(camera.angle)),
      focal_(static_cast<float>(focalLength(camera, view)) / Fixed::kOne),
      halfInverseFocal_(0.5F / focal_) {}

FloorRow Lens<float>::floorRow(int halfPixels) const {
    const auto rows = static_cast<float>(halfPixels);
    const float depth = focal_ / rows;
    const Vec2<float> reach = ray(0).direction * depth;
    const Vec2<float> perColumn = rightOf(forward_) * (Fixed::kOne / rows);
    return {toFixed(std::min<float>(depth, kNever)),
            {toFine(origin_.x) + toFine(reach.x), toFine(origin_.y) + toFine(reach.y)},
            {toFine(perColumn.x), toFine(perColumn.y)}};
}

Sighting Lens<float>::sight(Position position) const {
    const Vec2<float> away = toReal<float>(position) - origin_;
    const float depth = dot(away, forward_);
    return {toFine(depth), toFine(dot(away, rightOf(forward_))), cellsPerPixel(depth)};
}

Lens<Fixed>::Lens(const Camera& camera, Size view)
    : origin_(camera.position),
      forward_(preciseDirection(camera.angle)),
      focal_(focalLength(camera, view)),
      inverseFocal_((kFineCell * Fixed::kOne + focal_ / 2) / focal_),
      rayPerColumn_(rightOf(forward_) * (std::int64_t{1} << (kWideBits - kUnitBits + Fixed::kFractionBits)) / focal_),
      leftRay_(forward_ * (1 << (kWideBits - kUnitBits)) - rayPerColumn_ * (view.width - 1) / 2),
      width_(view.width) {}

FloorRow Lens<Fixed>::floorRow(int halfPixels) const {
    // The floor is half a cell down, so at this row a pixel is 1 / halfPixels of a cell wide.
    constexpr int kUnitToFine = 1 << (kFineBits - kUnitBits);
    const Vec2<Fine> right = rightOf(forward_) * kUnitToFine;
    const Vec2<Fine> ahead = forward_ * focal_ / (Fixed::kOne / kUnitToFine);
    return {Fixed::saturated(std::min<std::int64_t>(focal_ / halfPixels, Fixed(kNever).raw)),
            Vec2<Fine>{toFine(origin_.x), toFine(origin_.y)} + (ahead - right * (width_ - 1) / 2) / halfPixels,
            right * Fixed::kOne / halfPixels};
}

Sighting Lens<Fixed>::sight(Position position) const {
    constexpr int kDropped = kUnitBits + Fixed::kFractionBits - kFineBits;
    const Vec2<std::int64_t> away{(position.x - origin_.x).raw, (position.y - origin_.y).raw};
    const Fine depth = dot(away, forward_) >> kDropped;
    return {depth, dot(away, rightOf(forward_)) >> kDropped, cellsPerPixel(Fixed::saturated(depth / Fixed::kOne))};
}

}  // namespace castellan
