#include "engine/cast/cast_ray.hpp"

namespace castellan {
namespace {

bool isJamb(const TileMap& map, Cell wall, Face face) {
    const Cell before = wall + stepOf(face);
    return map[before].isDoor && map.panelAt(before).runsNorthSouth != looksEastOrWest(face);
}

/// Depths are measured afresh, since the DDA's have gathered a rounding error with every step.
template <class Real>
Hit<Real> hitOf(const TileMap& map, const Ray<Real>& ray, const Crossing<Real>& in, Contact<Real> contact) {
    Hit<Real> hit{in.cell, contact.face, HitKind::Wall, false, in.tile.material, contact.depth};
    if (in.tile.shape == Shape::Panel) {
        hit.kind = HitKind::Panel;
        hit.across = std::min(Real(1), acrossPanel(map.panels[in.tile.mover], in.cell, ray.at(hit.depth)));
    } else if (in.tile.shape == Shape::Block) {
        hit.kind = HitKind::Block;
        hit.material = map.blocks[in.tile.mover].material;
        meetFace(ray, toReal<Real>(map.blocks[in.tile.mover].corner), hit);
    } else {
        if (isJamb(map, in.cell, hit.face)) hit.kind = HitKind::Jamb;
        meetFace(ray, cornerOf<Real>(in.cell), hit);
    }
    return hit;
}

}  // namespace

template <class Real>
[[gnu::flatten]] Hit<Real> castRay(const TileMap& map, const Ray<Real>& ray, MaskedHits<Real>& masked) {
    masked.count = 0;
    bool throughOpenCellsOnly = true;
    Hit<Real> solid;
    trace<Pace::LeapOpenSpace>(map, ray, [&](const Crossing<Real>& in) {
        if (in.tile.shape == Shape::Open) return true;
        const std::optional<Contact<Real>> contact = intersect(map, ray, in);
        const bool isAroundCamera = contact && in.isFirst && contact->depth <= Real(0);
        throughOpenCellsOnly &= in.tile.shape == Shape::Wall;
        if (!contact || isAroundCamera) return true;
        if (in.tile.blocksSight) {
            solid = hitOf(map, ray, in, *contact);
        } else if (masked.count < masked.kMost) {
            masked.hits[masked.count++] = hitOf(map, ray, in, *contact);
        }
        return !in.tile.blocksSight;
    });
    solid.throughOpenCellsOnly = throughOpenCellsOnly;
    return solid;
}

template Hit<float> castRay(const TileMap&, const Ray<float>&, MaskedHits<float>&);
template Hit<Fixed> castRay(const TileMap&, const Ray<Fixed>&, MaskedHits<Fixed>&);

}  // namespace castellan
