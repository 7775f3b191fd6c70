#pragma once

#include <functional>
#include <vector>

#include "tools/artgen/figures/sculpt/space.hpp"

namespace castellan::artgen::figures {

using Field = std::function<float(Vec3)>;

/// A signed distance field, negative inside, and a box that holds it.
struct Shape {
    Field distance;
    Vec3 low;
    Vec3 high;
};

struct Corner {
    double x = 0;
    double y = 0;
};

using Outline = std::vector<Corner>;

struct Bone {
    Vec3 from;
    Vec3 to;
    float fromRadius = 0;
    float toRadius = 0;
};

/// Cuts every corner but the two ends, twice over, so that a few points give a curve.
Outline smoothed(const Outline& outline);
/// Completes the right half of an outline with its mirror image.
Outline symmetric(Outline half);

Shape sphere(float radius);
Shape roundedBox(Vec3 half, float rounding);
/// From the origin up to `height`, with a ball at each end.
Shape capsule(float height, float lowRadius, float highRadius);
/// From the origin up to `height`, with flat ends.
Shape cone(float height, float lowRadius, float highRadius);
/// Around the y axis.
Shape torus(float radius, float thickness);
/// Spins radii (x) at heights (y) around the y axis. Both ends are joined to the axis.
Shape revolved(const Outline& profile);
/// Gives an outline depth along z, thinning to an edge over the last `bevel` texels.
Shape extruded(const Outline& outline, float halfDepth, float bevel);
/// Capsules that melt together over `softness` texels, for what is soft or carved.
Shape flesh(const std::vector<Bone>& bones, float softness);
/// Faces along z. Large ones have spokes.
Shape cogwheel(float radius, int teeth, float halfDepth);

}  // namespace castellan::artgen::figures
