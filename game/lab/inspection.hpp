#pragma once

#include "engine/plain/plain_renderer.hpp"
#include "engine/plain/walls.hpp"

namespace castellan {

/// How the plain renderer sets up one column, by the same functions that draw it.
template <class Real>
struct Inspection {
    plain::Ray<Real> ray;
    plain::Hit<Real> hit;
    plain::WallColumn<Real> column;

    int stepsToHit() const {
        const Cell gap = hit.cell - plain::Dda<Real>(ray).cell;
        return std::abs(gap.x) + std::abs(gap.y);
    }

    plain::Dda<Real> after(int steps) const {
        plain::Dda<Real> dda(ray);
        for (int step = std::min(steps, stepsToHit()); step > 0; --step) dda.step();
        return dda;
    }
};

template <class Real>
Inspection<Real> inspect(const Scene& scene, const Camera& camera, Size size, int column,
                         const plain::Switches& switches) {
    const plain::View<Real> view(camera, size, switches);
    const plain::Ray<Real> ray = rayThrough(view, column);
    const plain::Hit<Real> hit = firstSolid(scene, view, ray);
    return {ray, hit, wallColumn(view, ray, hit, scene.textures[hit.texture].size())};
}

}  // namespace castellan
