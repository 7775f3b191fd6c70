#include "engine/render/props/vertices.hpp"

#include <algorithm>
#include <cmath>

#include "engine/cast/dda.hpp"
#include "engine/cast/tile_map.hpp"

namespace castellan {
namespace {

/// What is kept has x * perX + y * perY + w * perW + constant at or above zero.
struct ClipPlane {
    double perX;
    double perY;
    double perW;
    double constant;

    double heightOf(const ClipVertex& at) const { return at.x * perX + at.y * perY + at.w * perW + constant; }
};

constexpr std::array<ClipPlane, 5> kClipPlanes{{{0, 0, 1, -kNearPlane},
                                                {1, 0, kGuardBand, 0},
                                                {-1, 0, kGuardBand, 0},
                                                {0, 1, kGuardBand, 0},
                                                {0, -1, kGuardBand, 0}}};

/// Always measured from the inside, so that two triangles cut their shared edge at the very same point.
ClipVertex crossing(const ClipVertex& inside, const ClipVertex& outside, const ClipPlane& plane) {
    const double share = plane.heightOf(inside) / (plane.heightOf(inside) - plane.heightOf(outside));
    const auto between = [share](double from, double to) { return static_cast<float>(from + (to - from) * share); };
    ClipVertex cut{between(inside.x, outside.x), between(inside.y, outside.y), between(inside.w, outside.w)};
    for (int index = 0; index < kAttributeCount; ++index) {
        cut.attributes[index] = between(inside.attributes[index], outside.attributes[index]);
    }
    return cut;
}

/// Where a mirrored ball, seen from the front, shows what this surface reflects.
Vec2<float> sphereMapped(Vec3 sight, Vec3 normal) {
    const Vec3 reflected = sight - normal * (2 * dot(sight, normal));
    const Vec3 onBall = normalised(reflected - Vec3{0, 0, 1});
    constexpr float kInsideRim = 0.495F;
    return {0.5F + onBall.x * kInsideRim, 0.5F + onBall.y * kInsideRim};
}

/// The map's light has no direction, so form is shown as if it came from the viewer's left shoulder.
float lightTakenBy(Vec3 normal) {
    return 0.6F + 0.38F * std::abs(normal.z) - 0.26F * normal.y - 0.12F * normal.x;
}

}  // namespace

Vec2<float> seenFrom(const Camera& camera, Position position) {
    const Position offset = position - camera.position;
    const Vec2<float> away{static_cast<float>(offset.x), static_cast<float>(offset.y)};
    const Vec2<float> ahead = floatDirection(camera.angle);
    return {dot(away, {-ahead.y, ahead.x}), dot(away, ahead)};
}

float focalPixels(const PropView& view) {
    return fromRaw<float>(focalLength(view.camera, view.size));
}

ClippedPolygon clipTriangle(const ClipVertex& a, const ClipVertex& b, const ClipVertex& c) {
    ClippedPolygon polygon{{a, b, c}, 3};
    for (const ClipPlane& plane : kClipPlanes) {
        ClippedPolygon kept;
        // Rounding can dent a polygon that lies along a plane, and so make more crossings than there is room for.
        const auto keep = [&kept](const ClipVertex& corner) {
            if (kept.count < std::ssize(kept.corners)) kept.corners[kept.count++] = corner;
        };
        for (int index = 0; index < polygon.count; ++index) {
            const ClipVertex& from = polygon.corners[index];
            const ClipVertex& to = polygon.corners[(index + 1) % polygon.count];
            const bool fromInside = plane.heightOf(from) >= 0;
            if (fromInside) keep(from);
            if (fromInside == (plane.heightOf(to) >= 0)) continue;
            keep(fromInside ? crossing(from, to, plane) : crossing(to, from, plane));
        }
        polygon = kept;
    }
    return polygon;
}

ScreenVertex project(const ClipVertex& vertex, Size view) {
    const float inverseDepth = 1 / std::max(vertex.w, kNearPlane);
    const auto snapped = [inverseDepth](double along, int pixels) {
        constexpr int kPositive = 2 * kGuardBand * kSubpixels;
        return static_cast<int>(along * inverseDepth * kSubpixels + (kPositive + 0.5)) - kPositive +
               pixels * kSubpixels / 2;
    };
    const Attributes& values = vertex.attributes;
    return {{snapped(vertex.x, view.width), snapped(vertex.y, view.height)},
            inverseDepth,
            values,
            static_cast<std::uint8_t>(std::bit_cast<int>(values[kShade] + kRounder)),
            values[kRed] != kNoTint.r || values[kGreen] != kNoTint.g || values[kBlue] != kNoTint.b};
}

VertexShader::VertexShader(const Prop& prop, const PropView& view)
    : prop_(prop),
      lights_(*view.lights),
      focal_(focalPixels(view)),
      horizon_(fromRaw<float>(horizonRow(view.camera, view.size)) - static_cast<float>(view.size.height) / 2) {
    const auto height = static_cast<float>(prop.height);
    const Vec2<float> turned = floatDirection(prop.angle - view.camera.angle);
    const Vec2<float> place = seenFrom(view.camera, prop.position);
    const Cell cell = lights_.cellNearest(cellAt(prop.position));
    corners_ = lights_.uniform ? lights_.lightAt({}, {}) * kEveryCorner : lights_.cornersAt(cell, prop.z);
    inCell_ = toReal<float>(prop.position - Position{cell.x, cell.y});
    front_ = floatDirection(prop.angle) * height;
    turn_ = {{-turned.x, 0, turned.y}, {0, -1, 0}, {turned.y, 0, turned.x}};
    toClip_ = {turn_.right * (height * focal_), turn_.down * (height * focal_), turn_.ahead * height};
    foot_ = {place.x * focal_, static_cast<float>(view.camera.height.value_or(kEyeHeight) - prop.z) * focal_, place.y};
}

Vec3 VertexShader::eye() const {
    const Vec3 away{-foot_.x / focal_, -foot_.y / focal_, -foot_.z};
    return (turn_.right * away.x + turn_.down * away.y + turn_.ahead * away.z) * (1 / static_cast<float>(prop_.height));
}

float VertexShader::shadeAt(Vec3 inMesh, Vec3 normal, float depth) const {
    const Vec2<float> place = inCell_ + front_ * inMesh.z + Vec2<float>{front_.y, -front_.x} * inMesh.x;
    const auto across = [](float along) { return static_cast<int>(std::clamp(along * 256, 0.0F, 255.0F)); };
    const auto rawDepth = static_cast<int>(std::clamp<float>(depth, 0, kNever) * Fixed::kOne);
    const int shade =
        shadeOf(lightWithin(corners_, across(place.x), across(place.y)), lights_.fogAt(Fixed::fromRaw(rawDepth)));
    return prop_.chrome ? shade : std::min<float>(shade * lightTakenBy(normal), kShadeCount - 1);
}

[[gnu::flatten]] ClipVertex VertexShader::operator()(const MeshVertex& vertex) const {
    const Vec3 at = toClip_ * vertex.position + foot_;
    const Vec3 normal = turn_ * vertex.normal;
    const Vec2<float> uv = prop_.chrome ? sphereMapped(normalised({at.x, at.y, at.z * focal_}), normal) : vertex.uv;
    const Rgb tint = prop_.chrome ? kNoTint : vertex.tint;
    const float shade = lights_.flat ? kFullShade : shadeAt(vertex.position, normal, at.z);
    const auto real = [](int channel) { return static_cast<float>(channel); };
    return {at.x, at.y + horizon_ * at.z, at.z, {uv.x, uv.y, shade, real(tint.r), real(tint.g), real(tint.b)}};
}

}  // namespace castellan
