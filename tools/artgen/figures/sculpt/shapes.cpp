#include "tools/artgen/figures/sculpt/shapes.hpp"

#include <algorithm>
#include <numbers>

namespace castellan::artgen::figures {
namespace {

class Polygon {
public:
    /// An open polygon has no edge from its last corner back to its first.
    Polygon(const Outline& outline, bool closed) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec3 from{outline[i].x, outline[i].y, 0};
            low = {std::min(low.x, from.x), std::min(low.y, from.y), 0};
            high = {std::max(high.x, from.x), std::max(high.y, from.y), 0};
            if (!closed && i + 1 == outline.size()) break;
            const Corner next = outline[(i + 1) % outline.size()];
            const Vec3 to{next.x, next.y, 0};
            edges_.push_back({from, to, 1 / (dot(to - from, to - from) + 1e-9F)});
        }
    }

    float distance(float x, float y) const {
        float nearest = 1e9F;
        bool inside = false;
        for (const Edge& edge : edges_) {
            const float spanX = edge.to.x - edge.from.x;
            const float spanY = edge.to.y - edge.from.y;
            const float dx = x - edge.from.x;
            const float dy = y - edge.from.y;
            const float share = saturate((dx * spanX + dy * spanY) * edge.inverseSquare);
            const float gapX = dx - spanX * share;
            const float gapY = dy - spanY * share;
            nearest = std::min(nearest, gapX * gapX + gapY * gapY);
            inside ^= (y < edge.from.y) != (y < edge.to.y) && (spanX * dy > spanY * dx) == (spanY > 0);
        }
        return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
    }

    Vec3 low{1e9, 1e9, 0};
    Vec3 high{-1e9, -1e9, 0};

private:
    struct Edge {
        Vec3 from;
        Vec3 to;
        float inverseSquare;
    };

    std::vector<Edge> edges_;
};

/// The meeting of two surfaces at right angles, rounded so that the edge catches the light.
float roundedEdge(float a, float b, float rounding) {
    a += rounding;
    b += rounding;
    return std::min(std::max(a, b), 0.0F) + length(std::max(a, 0.0F), std::max(b, 0.0F)) - rounding;
}

/// The angle from the nearest of `count` evenly spaced rays, in radians.
float offRay(float angle, int count) {
    const float step = 2 * std::numbers::pi_v<float> / count;
    return std::abs(angle - step * std::floor(angle / step + 0.5F));
}

Outline cornersCut(const Outline& outline) {
    Outline cut{outline.front()};
    for (std::size_t i = 1; i + 1 < outline.size(); ++i) {
        for (const Corner other : {outline[i - 1], outline[i + 1]}) {
            cut.push_back({0.75 * outline[i].x + 0.25 * other.x, 0.75 * outline[i].y + 0.25 * other.y});
        }
    }
    cut.push_back(outline.back());
    return cut;
}

}  // namespace

Outline smoothed(const Outline& outline) {
    return cornersCut(cornersCut(outline));
}

Outline symmetric(Outline half) {
    for (std::size_t i = half.size(); i-- > 0;) half.push_back({-half[i].x, half[i].y});
    return half;
}

Shape sphere(float radius) {
    return {[=](Vec3 p) { return length(p) - radius; }, {-radius, -radius, -radius}, {radius, radius, radius}};
}

Shape roundedBox(Vec3 half, float rounding) {
    const Vec3 core = half - Vec3{rounding, rounding, rounding};
    const auto distance = [=](Vec3 p) {
        const Vec3 q = Vec3{std::abs(p.x), std::abs(p.y), std::abs(p.z)} - core;
        return length({std::max(q.x, 0.0F), std::max(q.y, 0.0F), std::max(q.z, 0.0F)}) +
               std::min(std::max({q.x, q.y, q.z}), 0.0F) - rounding;
    };
    return {distance, half * -1, half};
}

Shape capsule(float height, float lowRadius, float highRadius) {
    const float widest = std::max(lowRadius, highRadius);
    const auto distance = [=](Vec3 p) {
        const float share = saturate(p.y / height);
        return length({p.x, p.y - share * height, p.z}) - (lowRadius + (highRadius - lowRadius) * share);
    };
    return {distance, {-widest, -lowRadius, -widest}, {widest, height + highRadius, widest}};
}

Shape cone(float height, float lowRadius, float highRadius) {
    const float widest = std::max(lowRadius, highRadius);
    const float slope = (highRadius - lowRadius) / height;
    const float upright = 1 / length(1, slope);
    const float rounding = std::min({0.6F, height * 0.4F, widest * 0.4F});
    const auto distance = [=](Vec3 p) {
        const float side = (length(p.x, p.z) - lowRadius - slope * p.y) * upright;
        return roundedEdge(side, std::abs(p.y - height / 2) - height / 2, rounding);
    };
    return {distance, {-widest, 0, -widest}, {widest, height, widest}};
}

Shape torus(float radius, float thickness) {
    const Vec3 half{radius + thickness, thickness, radius + thickness};
    return {[=](Vec3 p) { return length(length(p.x, p.z) - radius, p.y) - thickness; }, half * -1, half};
}

Shape revolved(const Outline& profile) {
    Outline capped{{-1, profile.front().y}};
    capped.insert(capped.end(), profile.begin(), profile.end());
    capped.push_back({-1, profile.back().y});
    const Polygon polygon(capped, false);
    const float widest = polygon.high.x;
    return {[=](Vec3 p) { return polygon.distance(length(p.x, p.z), p.y); },
            {-widest, polygon.low.y, -widest},
            {widest, polygon.high.y, widest}};
}

Shape extruded(const Outline& outline, float halfDepth, float bevel) {
    const Polygon polygon(outline, true);
    const float rise = std::min(halfDepth, bevel);
    const float scale = 1 / length(rise, bevel);
    const auto distance = [=](Vec3 p) {
        const float edge = polygon.distance(p.x, p.y);
        const float face = std::abs(p.z) - halfDepth;
        return std::max({edge, face, ((edge + bevel) * rise + face * bevel) * scale});
    };
    return {distance, polygon.low - Vec3{0, 0, halfDepth}, polygon.high + Vec3{0, 0, halfDepth}};
}

Shape flesh(const std::vector<Bone>& bones, float softness) {
    Shape shape{.low = bones.front().from, .high = bones.front().from};
    for (const Bone& bone : bones) {
        const float margin = std::max(bone.fromRadius, bone.toRadius) + softness / 2;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            shape.low.*axis = std::min({shape.low.*axis, bone.from.*axis - margin, bone.to.*axis - margin});
            shape.high.*axis = std::max({shape.high.*axis, bone.from.*axis + margin, bone.to.*axis + margin});
        }
    }
    shape.distance = [=](Vec3 p) {
        float nearest = 1e6F;
        for (const Bone& bone : bones) {
            const Vec3 span = bone.to - bone.from;
            const float share = saturate(dot(p - bone.from, span) / dot(span, span));
            const float own =
                length(p - bone.from - span * share) - bone.fromRadius - (bone.toRadius - bone.fromRadius) * share;
            const float overlap = saturate(1 - std::abs(own - nearest) / softness);
            nearest = std::min(nearest, own) - overlap * overlap * softness / 4;
        }
        return nearest;
    };
    return shape;
}

Shape cogwheel(float radius, int teeth, float halfDepth) {
    const float tooth = 2.6F * radius / teeth;
    const auto distance = [=](Vec3 p) {
        const float out = length(p.x, p.y);
        const float angle = std::atan2(p.y, p.x);
        const float teethEdge = std::max(out - radius, (offRay(angle, teeth) * out - tooth * 0.55F) * 0.9F);
        float edge = std::max(std::min(out - radius + tooth, teethEdge), radius * 0.16F - out);
        if (radius > 6) {
            const float window =
                std::min({radius * 0.82F - tooth - out, out - radius * 0.3F, offRay(angle, 5) * out - radius * 0.08F});
            edge = std::max(edge, window);
        }
        return roundedEdge(edge, std::abs(p.z) - halfDepth, 0.35F);
    };
    return {distance, {-radius, -radius, -halfDepth}, {radius, radius, halfDepth}};
}

}  // namespace castellan::artgen::figures
