#include "tools/artgen/relief/shape.hpp"

#include "tools/artgen/toolkit/colour.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr float kFar = 1000;

float distanceToSegment(Point at, Point from, Point to) {
    const Point along = to - from;
    return length(at - from - along * saturate(dot(at - from, along) / std::max(dot(along, along), 1e-6F)));
}

}  // namespace

float length(Point displacement) {
    return std::sqrt(dot(displacement, displacement));
}

Point polar(float turns, float radius) {
    return Point{std::cos(turns * kTurn), std::sin(turns * kTurn)} * radius;
}

float wrapped(float value, float period) {
    return value - period * std::floor(value / period + 0.5F);
}

Shape everywhere() {
    return {[](Point) { return -kFar; }};
}

Shape circle(Point centre, float radius) {
    return {[=](Point at) { return length(at - centre) - radius; }};
}

Shape ellipse(Point centre, Point radii) {
    return {[=](Point at) {
        return (length({(at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y}) - 1) * std::min(radii.x, radii.y);
    }};
}

Shape box(float left, float top, float right, float bottom, float rounding) {
    return {[=](Point at) {
        const float x = std::max(left - at.x, at.x - right) + rounding;
        const float y = std::max(top - at.y, at.y - bottom) + rounding;
        return length({std::max(x, 0.0F), std::max(y, 0.0F)}) + std::min(std::max(x, y), 0.0F) - rounding;
    }};
}

Shape band(float top, float bottom) {
    return box(-kFar, top, kFar, bottom);
}

Shape upright(float left, float right) {
    return box(left, -kFar, right, kFar);
}

Shape stroke(std::vector<Point> points, float radius) {
    return {[points = std::move(points), radius](Point at) {
        float nearest = kFar;
        for (std::size_t i = 1; i < points.size(); ++i) {
            nearest = std::min(nearest, distanceToSegment(at, points[i - 1], points[i]));
        }
        return nearest - radius;
    }};
}

Shape polygon(std::vector<Point> corners) {
    return {[corners = std::move(corners)](Point at) {
        float nearest = kFar;
        bool inside = false;
        Point from = corners.back();
        for (const Point to : corners) {
            nearest = std::min(nearest, distanceToSegment(at, from, to));
            if ((from.y > at.y) != (to.y > at.y)) {
                inside ^= at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x);
            }
            from = to;
        }
        return inside ? -nearest : nearest;
    }};
}

Shape diamond(Point centre, Point radii) {
    const Point across{radii.x, 0};
    const Point down{0, radii.y};
    return polygon({centre - down, centre + across, centre + down, centre - across});
}

Shape roundArch(float left, float top, float right, float bottom) {
    return box(left, top, right, kFar, (right - left) / 2) & band(-kFar, bottom);
}

Shape pointedArch(float left, float top, float right, float bottom) {
    const float span = right - left;
    const float spring = top + span * std::numbers::sqrt3_v<float> / 2;
    return {[=](Point at) {
        const Point fromFarCorner{std::max(at.x - left, right - at.x), std::min(0.0F, at.y - spring)};
        return std::max(length(fromFarCorner) - span, at.y - bottom);
    }};
}

Shape cog(Point centre, float radius, int teeth, float turns) {
    const float pitch = kTurn * radius / teeth;
    const float root = radius - pitch * 0.22F;
    const float tip = radius + pitch * 0.2F;
    const Shape tooth =
        polygon({{0, 0}, {root, -pitch * 0.31F}, {tip, -pitch * 0.2F}, {tip, pitch * 0.2F}, {root, pitch * 0.31F}});
    return circle(centre, root) | around(shifted(tooth, centre), centre, teeth, turns);
}

Shape operator|(Shape a, Shape b) {
    return {[a = std::move(a), b = std::move(b)](Point at) { return std::min(a.distance(at), b.distance(at)); }};
}

Shape operator&(Shape a, Shape b) {
    return {[a = std::move(a), b = std::move(b)](Point at) { return std::max(a.distance(at), b.distance(at)); }};
}

Shape operator-(Shape a, Shape b) {
    return {[a = std::move(a), b = std::move(b)](Point at) { return std::max(a.distance(at), -b.distance(at)); }};
}

Shape grow(Shape shape, float margin) {
    return {[shape = std::move(shape), margin](Point at) { return shape.distance(at) - margin; }};
}

Shape rim(Shape shape, float width) {
    return {[shape = std::move(shape), width](Point at) { return std::abs(shape.distance(at)) - width / 2; }};
}

Shape shifted(Shape shape, Point by) {
    return {[shape = std::move(shape), by](Point at) { return shape.distance(at - by); }};
}

Shape scaled(Shape shape, float factor) {
    return {[shape = std::move(shape), factor](Point at) { return shape.distance(at / factor) * factor; }};
}

Shape mirrored(Shape shape, float axis) {
    return {[shape = std::move(shape), axis](Point at) {
        return shape.distance({axis - std::abs(at.x - axis), at.y});
    }};
}

Shape repeated(Shape shape, Point period) {
    return {[shape = std::move(shape), period](Point at) {
        const auto fold = [](float value, float every) {
            return every > 0 ? value - every * std::floor(value / every) : value;
        };
        return shape.distance({fold(at.x, period.x), fold(at.y, period.y)});
    }};
}

Shape around(Shape shape, Point centre, int count, float turns) {
    return {[shape = std::move(shape), centre, count, turns](Point at) {
        const Point arm = at - centre;
        return shape.distance(centre +
                              polar(wrapped(std::atan2(arm.y, arm.x) / kTurn - turns, 1.0F / count), length(arm)));
    }};
}

}  // namespace castellan::artgen::flat
