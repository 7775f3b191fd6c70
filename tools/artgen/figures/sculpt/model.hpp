#pragma once

#include "tools/artgen/figures/sculpt/materials.hpp"
#include "tools/artgen/figures/sculpt/shapes.hpp"

namespace castellan::artgen::figures {

/// One solid of a model. Its methods take the shape's own coordinates, and chain.
struct Part {
    struct Patch {
        Material material;
        std::function<bool(Vec3)> covers;
    };

    Shape shape;
    Transform toWorld;
    Material material;
    std::vector<Patch> patches;
    Field shading;  ///< Added to the tone, if there is one.

    /// Removes what lies further than `offset` along `normal`.
    Part& cut(Vec3 normal, float offset);
    Part& carve(const Shape& hollow, Vec3 at);
    /// Moves the surface outward by a field that stays within `most` of zero.
    Part& emboss(float most, const Field& height);
    /// Ridges that run along y, like pleats, staves or flutes.
    Part& flute(int count, float depth);
    Part& paint(const Material& other, std::function<bool(Vec3)> covers);
    Part& shade(Field tone);
};

/// Tints whatever is near it.
struct Lamp {
    Vec3 at;
    float reach = 0;
    Colour colour;
};

struct Model {
    std::vector<Part> parts;
    std::vector<Lamp> lamps;
};

/// A transform within a model, as in a scene graph, at which to add parts. A part's reference lasts until the next is
/// added.
struct Node {
    Model* model = nullptr;
    Transform toWorld;

    Node within(const Transform& inner) const { return {model, toWorld * inner}; }
    Node at(Vec3 offset) const { return within({.origin = offset}); }
    Node yaw(float degrees) const { return within(yawed(degrees)); }
    Node pitch(float degrees) const { return within(pitched(degrees)); }
    Node roll(float degrees) const { return within(rolled(degrees)); }
    Node scaled(float factor) const { return stretched({factor, factor, factor}); }
    Node stretched(Vec3 factors) const { return within({{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}}); }
    /// Itself, and its mirror image in x.
    std::vector<Node> bothSides() const { return {*this, stretched({-1, 1, 1})}; }
    /// Evenly turned about y, the first by `start` degrees.
    std::vector<Node> around(int count, float start = 0) const;

    Part& add(const Material& material, Shape shape) const;
    Part& ball(const Material& material, Vec3 centre, float radius) const;
    Part& egg(const Material& material, Vec3 centre, Vec3 radii) const;
    Part& box(const Material& material, Vec3 centre, Vec3 half, float rounding = 0.7F) const;
    /// Flat-ended. It tapers if `endRadius` is given.
    Part& rod(const Material& material, Vec3 from, Vec3 to, float radius, float endRadius = -1) const;
    /// Round-ended. It tapers if `endRadius` is given.
    Part& limb(const Material& material, Vec3 from, Vec3 to, float radius, float endRadius = -1) const;
    /// Lies flat, like a belt.
    Part& band(const Material& material, Vec3 centre, float radius, float thickness) const;
    /// Faces along z, like a porthole.
    Part& ring(const Material& material, Vec3 centre, float radius, float thickness) const;
    Part& lathe(const Material& material, const Outline& profile) const;
    Part& plate(const Material& material, const Outline& outline, float halfDepth, float bevel = 0.8F) const;
    Part& gear(const Material& material, Vec3 centre, float radius, int teeth, float halfDepth = 1) const;
    /// Limbs from each point to the next.
    void wire(const Material& material, const std::vector<Vec3>& points, float radius) const;
    void lamp(Vec3 centre, float reach, Colour colour = {1, 0.55F, 0.12F}) const;
};

}  // namespace castellan::artgen::figures
