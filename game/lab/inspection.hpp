#pragma once

#include "engine/render/wall_column.hpp"

namespace castellan {

/// How one renderer sets up one column, by the same functions that draw it.
template <class Real>
struct Inspection {
    Ray<Real> ray;
    Hit<Real> hit;
    int textureColumn = 0;
    Span rows;

    int stepsToHit() const {
        const Cell gap = hit.cell - Dda<Real>(ray).cell;
        return std::abs(gap.x) + std::abs(gap.y);
    }

    Dda<Real> after(int steps) const {
        Dda<Real> dda(ray);
        for (int step = std::min(steps, stepsToHit()); step > 0; --step) dda.step();
        return dda;
    }
};

template <class Real>
Inspection<Real> inspect(const Scene& scene, const Camera& camera, Size view, int column, const Switches& switches) {
    const Projection<Real> projection(camera, view);
    const Ray<Real> ray = switchedRay(projection.ray(column), switches);
    MaskedHits<Real> maskedHits;
    const Hit<Real> hit = castRay(scene.map, ray, maskedHits);
    const ImageView texture = scene.textureNow(textureOf(scene, hit.kind, hit.material, hit.face));
    const WallColumn wall = wallColumn(scene.lights, texture, projection, view.height, ray, hit, switches);
    return {ray, switchedHit(hit, ray, switches), wall.u, wall.rows};
}

}  // namespace castellan
