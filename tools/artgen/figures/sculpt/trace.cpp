#include "tools/artgen/figures/sculpt/trace.hpp"

#include <algorithm>

namespace castellan::artgen::figures {
namespace {

constexpr float kTouching = 0.03F;
constexpr int kMostSteps = 48;

Rect screenBounds(const Shape& shape, const Transform& toView, const Viewport& viewport) {
    Vec3 low{1e6, 1e6, 0};
    Vec3 high{-1e6, -1e6, 0};
    for (const float x : {shape.low.x, shape.high.x}) {
        for (const float y : {shape.low.y, shape.high.y}) {
            for (const float z : {shape.low.z, shape.high.z}) {
                const Vec3 seen = viewport.project(toView.point({x, y, z}));
                if (seen.z < 1) return rectOf(viewport.size);
                low = {std::min(low.x, seen.x), std::min(low.y, seen.y), 0};
                high = {std::max(high.x, seen.x), std::max(high.y, seen.y), 0};
            }
        }
    }
    const Rect bounds{static_cast<int>(low.x), static_cast<int>(low.y), static_cast<int>(high.x - low.x),
                      static_cast<int>(high.y - low.y)};
    return intersection(grown(bounds, 2), rectOf(viewport.size));
}

/// How many times `step` from `start` the surface lies, or `limit` if it is no nearer than that.
float march(const Shape& shape, Vec3 start, Vec3 step, float limit) {
    float near = 0;
    float far = limit;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const float inverse = 1 / (step.*axis + 1e-12F);
        const float a = (shape.low.*axis - start.*axis) * inverse;
        const float b = (shape.high.*axis - start.*axis) * inverse;
        near = std::max(near, std::min(a, b));
        far = std::min(far, std::max(a, b));
    }
    if (near >= far) return limit;
    const float perTexel = 1 / length(step);
    for (int i = 0; i < kMostSteps && near < far; ++i) {
        const float distance = shape.distance(start + step * near);
        if (distance < kTouching) return near;
        near += distance * perTexel;
    }
    return limit;
}

}  // namespace

Vec3 Viewport::project(Vec3 point) const {
    const float depth = eye.z - point.z;
    const Vec3 onPlane = eye + (point - eye) * (eye.z / depth) - topLeft;
    return {onPlane.x * samplesPerTexel, -onPlane.y * samplesPerTexel, depth};
}

Grid<Hit> trace(const std::vector<const Part*>& parts, const Transform& view, const Viewport& viewport) {
    Grid<Hit> seen(viewport.size);
    for (const Part* part : parts) {
        const Transform toView = view * part->toWorld;
        const Transform toLocal = toView.inverse();
        const Vec3 eye = toLocal.point(viewport.eye);
        forEachCell(screenBounds(part->shape, toView, viewport), [&](Pixel sample) {
            Hit& nearest = seen[sample];
            const Vec3 step = toLocal.direction(viewport.ray(sample) * (1 / viewport.eye.z));
            const float depth = march(part->shape, eye, step, nearest.depth);
            if (depth < nearest.depth) nearest = {part, depth};
        });
    }
    return seen;
}

}  // namespace castellan::artgen::figures
