#pragma once

#include "engine/core/grid.hpp"
#include "tools/artgen/figures/sculpt/model.hpp"

namespace castellan::artgen::figures {

/// Looks from `eye` through a grid of samples on the plane z = 0.
struct Viewport {
    Vec3 eye;
    Vec3 topLeft;
    Size size;
    float samplesPerTexel = 1;

    /// From the eye to the plane.
    Vec3 ray(Pixel sample) const {
        return topLeft + Vec3{(sample.x + 0.5F) / samplesPerTexel, -(sample.y + 0.5F) / samplesPerTexel, 0} - eye;
    }
    /// Where a point shows: x and y in samples, z as its depth in front of the eye.
    Vec3 project(Vec3 point) const;
};

struct Hit {
    const Part* part = nullptr;
    float depth = 1e9F;
};

/// The nearest part at each sample, once the parts are moved by `view`. Each part is marched alone, inside its own
/// box and only as far as what is already there, so a frame costs its area and not its area times its parts.
Grid<Hit> trace(const std::vector<const Part*>& parts, const Transform& view, const Viewport& viewport);

}  // namespace castellan::artgen::figures
