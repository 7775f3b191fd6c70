#include "tools/artgen/figures/sculpt/model.hpp"

#include <algorithm>
#include <utility>

namespace castellan::artgen::figures {

Part& Part::cut(Vec3 normal, float offset) {
    shape.distance = [whole = shape.distance, normal = unit(normal), offset](Vec3 p) {
        return std::max(whole(p), dot(p, normal) - offset);
    };
    return *this;
}

Part& Part::carve(const Shape& hollow, Vec3 at) {
    shape.distance = [whole = shape.distance, hole = hollow.distance, at](Vec3 p) {
        return std::max(whole(p), -hole(p - at));
    };
    return *this;
}

Part& Part::emboss(float most, const Field& height) {
    // The sum is no longer a true distance, so rays take shorter steps near it.
    shape.distance = [plain = shape.distance, height, most](Vec3 p) {
        const float distance = plain(p);
        return distance > most + 1 ? distance - most : (distance - height(p)) * 0.7F;
    };
    shape.low = shape.low - Vec3{most, most, most};
    shape.high = shape.high + Vec3{most, most, most};
    return *this;
}

Part& Part::flute(int count, float depth) {
    return emboss(depth, [=](Vec3 p) { return depth * std::cos(count * std::atan2(p.x, p.z)); });
}

Part& Part::paint(const Material& other, std::function<bool(Vec3)> covers) {
    patches.push_back({other, std::move(covers)});
    return *this;
}

Part& Part::shade(Field tone) {
    shading = std::move(tone);
    return *this;
}

std::vector<Node> Node::around(int count, float start) const {
    std::vector<Node> nodes(count);
    for (int i = 0; i < count; ++i) nodes[i] = yaw(start + 360.0F * i / count);
    return nodes;
}

Part& Node::add(const Material& material, Shape shape) const {
    model->parts.push_back({std::move(shape), toWorld, material});
    return model->parts.back();
}

Part& Node::ball(const Material& material, Vec3 centre, float radius) const {
    return at(centre).add(material, sphere(radius));
}

Part& Node::egg(const Material& material, Vec3 centre, Vec3 radii) const {
    return at(centre).stretched(radii * (1 / radii.x)).add(material, sphere(radii.x));
}

Part& Node::box(const Material& material, Vec3 centre, Vec3 half, float rounding) const {
    return at(centre).add(material, roundedBox(half, std::min({rounding, half.x, half.y, half.z})));
}

Part& Node::rod(const Material& material, Vec3 from, Vec3 to, float radius, float endRadius) const {
    return within(pointing(from, to))
        .add(material, cone(length(to - from), radius, endRadius < 0 ? radius : endRadius));
}

Part& Node::limb(const Material& material, Vec3 from, Vec3 to, float radius, float endRadius) const {
    const Shape shape = capsule(length(to - from), radius, endRadius < 0 ? radius : endRadius);
    return within(pointing(from, to)).add(material, shape);
}

Part& Node::band(const Material& material, Vec3 centre, float radius, float thickness) const {
    return at(centre).add(material, torus(radius, thickness));
}

Part& Node::ring(const Material& material, Vec3 centre, float radius, float thickness) const {
    return at(centre).pitch(90).add(material, torus(radius, thickness));
}

Part& Node::lathe(const Material& material, const Outline& profile) const {
    return add(material, revolved(profile));
}

Part& Node::plate(const Material& material, const Outline& outline, float halfDepth, float bevel) const {
    return add(material, extruded(outline, halfDepth, bevel));
}

Part& Node::gear(const Material& material, Vec3 centre, float radius, int teeth, float halfDepth) const {
    return at(centre).add(material, cogwheel(radius, teeth, halfDepth));
}

void Node::wire(const Material& material, const std::vector<Vec3>& points, float radius) const {
    for (std::size_t i = 1; i < points.size(); ++i) limb(material, points[i - 1], points[i], radius);
}

void Node::lamp(Vec3 centre, float reach, Colour colour) const {
    model->lamps.push_back({toWorld.point(centre), reach * length(toWorld.y), colour});
}

}  // namespace castellan::artgen::figures
