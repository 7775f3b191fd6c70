#pragma once

#include "engine/cast/cast_ray.hpp"
#include "engine/render/kernels/column_job.hpp"
#include "engine/render/projection.hpp"
#include "engine/render/render_options.hpp"
#include "engine/render/scene.hpp"

// From a hit to what the pixel loops need. The lab's switches all act here.
namespace castellan {

/// A wall is one cell high, and centred on the horizon.
inline Span wallRows(Fixed64 cellsPerPixel, int texelCount, int frameHeight) {
    // In 32 bits, which many processors divide in a quarter of the time of 64.
    const auto step = static_cast<std::uint32_t>(std::clamp<Fixed64>(cellsPerPixel, 1, UINT32_MAX));
    const std::uint32_t height = frameHeight;
    const std::uint32_t pixelsHigh = cellsPerPixel < kFixed64One ? UINT32_MAX / step : 0;
    const std::uint32_t top = (height - std::min(pixelsHigh, height)) / 2;
    const std::uint32_t start = (UINT32_MAX - (height - 1 - 2 * top) * step) / 2;
    const auto toTexels = [texelCount](Fixed64 cells) {
        return static_cast<std::uint32_t>(cells * texelCount >> (kFixed64Bits - kTexelBits));
    };
    return {static_cast<int>(top), static_cast<int>(height - top), toTexels(start), toTexels(step)};
}

template <class Real>
int textureColumn(Real across, int textureWidth) {
    return std::min(wholePartOf(across * textureWidth), textureWidth - 1);
}

inline int textureOf(const Scene& scene, HitKind kind, int look, Face face) {
    return kind == HitKind::Jamb ? scene.jambTexture : scene.materials[look][indexOf(face)];
}

template <class Real>
int shadeOfHit(const Lights& lights, const Ray<Real>& ray, const Hit<Real>& hit) {
    if (lights.flat) return kFullShade;
    const Fog fog = lights.fogAt(toFixed(hit.depth));
    if (lights.uniform) return shadeOf(lights.lightAt({}, {}), fog);
    const Vec2<Real> point = ray.origin + ray.direction * hit.depth;
    const bool onCellEdge = hit.kind == HitKind::Wall || hit.kind == HitKind::Jamb;
    return shadeOf(
        lights.lightAt(onCellEdge ? hit.cell + stepOf(hit.face) : hit.cell, {toFixed(point.x), toFixed(point.y)}), fog);
}

inline float withFractionBits(float value, int /*bits*/) {
    return value;
}

/// Rounded to the nearest.
inline Fixed withFractionBits(Fixed value, int bits) {
    const int unit = 1 << (Fixed::kFractionBits - bits);
    return Fixed::fromRaw((value.raw + unit / 2) & -unit);
}

template <class Real>
Ray<Real> switchedRay(Ray<Real> ray, const Switches& switches) {
    ray.direction = {withFractionBits(ray.direction.x, switches.fractionBits),
                     withFractionBits(ray.direction.y, switches.fractionBits)};
    return ray;
}

template <class Real>
Hit<Real> switchedHit(Hit<Real> hit, const Ray<Real>& ray, const Switches& switches) {
    if (!switches.flipSides && hit.kind != HitKind::Panel && readsBackward(hit.face)) hit.across = Real(1) - hit.across;
    if (!switches.depthAlongAxis) {
        hit.depth = hit.depth * static_cast<Real>(length({toFixed(ray.direction.x), toFixed(ray.direction.y)}));
    }
    hit.depth = withFractionBits(hit.depth, switches.fractionBits);
    hit.across = withFractionBits(hit.across, switches.fractionBits);
    return hit;
}

template <class Real>
WallColumn wallColumn(const Lights& lights, const ImageView& texture, const Projection<Real>& projection,
                      int frameHeight, const Ray<Real>& ray, const Hit<Real>& met, const Switches& switches) {
    const Hit<Real> hit = switchedHit(met, ray, switches);
    Span rows = wallRows(projection.cellsPerPixel(hit.depth), texture.height, frameHeight);
    if (!switches.nearWallOffset && rows.first == 0) rows.start = 0;
    return {&texture, textureColumn(hit.across, texture.width), shadeOfHit(lights, ray, hit), toFixed(hit.depth), rows};
}

}  // namespace castellan
