#include "tools/editor/session/picking.hpp"

#include "engine/cast/cast_ray.hpp"

namespace castellan::editor {
namespace {

constexpr float kEyeHeight = 0.5F;

struct ViewBasis {
    ViewBasis(const Camera& camera, Size view)
        : eye(pointOf(camera.position)),
          ahead(pointOf(direction(camera.angle))),
          right{-ahead.y, ahead.x},
          centre{view.width / 2.0F, view.height / 2.0F},
          focal(static_cast<float>(focalLength(camera, view)) / Fixed::kOne) {}

    Point eye;
    Point ahead;
    Point right;
    Point centre;
    float focal;
};

}  // namespace

Pick pickAt(const TileMap& map, const Camera& camera, Size view, Point pixel) {
    const ViewBasis basis(camera, view);
    const Point offset = (pixel - basis.centre) / basis.focal;
    const Ray<float> ray{basis.eye, basis.ahead + basis.right * offset.x};
    MaskedHits<float> masked;
    const Hit<float> solid = castRay(map, ray, masked);
    const Hit<float>& hit = masked.count > 0 ? masked.hits[0] : solid;
    if (std::abs(offset.y) * hit.depth <= kEyeHeight) {
        return {hit.cell, hit.face, false, ray.origin + ray.direction * hit.depth};
    }
    const Point place = ray.origin + ray.direction * (kEyeHeight / std::abs(offset.y));
    return {cellUnder(place), std::nullopt, offset.y < 0, place};
}

std::optional<Point> projected(const Camera& camera, Size view, Point place, float height) {
    constexpr float kNearest = 0.05F;
    const ViewBasis basis(camera, view);
    const float depth = dot(place - basis.eye, basis.ahead);
    if (depth < kNearest) return std::nullopt;
    return basis.centre + Point{dot(place - basis.eye, basis.right), kEyeHeight - height} * (basis.focal / depth);
}

}  // namespace castellan::editor
