#include "engine/effects/effect.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace castellan {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
/// A whole number, or there would be a seam.
constexpr int kTexturesAround = 3;
constexpr int kPetals = 6;
constexpr int kMirrorPairs = 6;

/// The eye is on the axis of a cylinder of radius 1, so the ray through (x, y, 1) meets it at depth 1 / radius.
EffectPoint tunnel(double radius, double angle) {
    const double depth = 1 / radius;
    return {{kTexturesAround * angle / kTurn, depth / 2}, std::clamp(1.25 - depth / 6, 0.0, 1.0)};
}

/// Rings of one petalled outline, each a fixed times larger than the last.
EffectPoint flower(double radius, double angle) {
    const double swell = std::abs(std::cos(angle * kPetals / 2));
    const double ring = std::log(radius / (1 + swell));
    return {{kTexturesAround * angle / kTurn, ring / 2}, std::min(1.0, radius * 8) * (0.5 + swell / 2)};
}

/// Mirrors fold the picture into one wedge.
EffectPoint kaleidoscope(double radius, double angle) {
    const double folded = std::abs(std::remainder(angle, kTurn / kMirrorPairs));
    return {{radius * std::cos(folded), radius * std::sin(folded)}};
}

}  // namespace

EffectPoint effectPoint(Effect effect, Vec2<double> point) {
    constexpr double kLeastRadius = 1e-4;
    const double radius = std::max(std::sqrt(dot(point, point)), kLeastRadius);
    const double angle = std::atan2(point.y, point.x);
    if (effect == Effect::Tunnel) return tunnel(radius, angle);
    return effect == Effect::Flower ? flower(radius, angle) : kaleidoscope(radius, angle);
}

}  // namespace castellan
