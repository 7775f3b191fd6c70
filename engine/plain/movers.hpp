#pragma once

#include <optional>

#include "engine/plain/walls.hpp"

// Doors, grates and pushwalls, seen from above: what a ray may meet inside a cell. They are called movers;
// a door or grate is a panel, and a pushwall a block.
namespace castellan::plain {

template <class Real>
struct MoverHit {
    Hit<Real> hit;
    Real exitDepth;  ///< Where the ray leaves it, or its cell.
};

/// A door or grate is a panel across the middle of its cell. A door slides aside, and takes its texture with it.
template <class Real>
std::optional<MoverHit<Real>> hitPanel(const Scene& scene, const Ray<Real>& ray, const Dda<Real>& dda) {
    const SlidingPanel& panel = scene.map.panelAt(dda.cell);
    const Vec2<Real> toMiddle = toReal<Real>(centreOf(dda.cell)) - ray.origin;
    const Real depth =
        panel.runsNorthSouth ? safeDivide(toMiddle.x, ray.direction.x) : safeDivide(toMiddle.y, ray.direction.y);
    if (depth <= dda.depth || depth > dda.exitDepth() || panel.openness >= 1) return std::nullopt;

    const Real along = panel.runsNorthSouth ? ray.at(depth).y - dda.cell.y : ray.at(depth).x - dda.cell.x;
    const Real across = along - static_cast<Real>(panel.openness);
    if (panel.openness > 0 && across < Real(0)) return std::nullopt;

    const Face face = panel.runsNorthSouth ? (dda.heading.x > 0 ? Face::West : Face::East)
                                           : (dda.heading.y > 0 ? Face::North : Face::South);
    return MoverHit<Real>{{dda.cell, face, depth, across, scene.textureOf(scene.map[dda.cell].material, face)}, depth};
}

/// A pushwall is a square off the grid. A ray is inside it from when it has entered the square's range on both axes,
/// until it leaves either range.
template <class Real>
std::optional<MoverHit<Real>> hitBlock(const Scene& scene, const View<Real>& view, const Ray<Real>& ray,
                                       const Dda<Real>& dda) {
    const SlidingBlock& block = scene.map.blocks[scene.map[dda.cell].mover];
    const Vec2<Real> corner = toReal<Real>(block.corner);
    const Real west = safeDivide(corner.x - ray.origin.x, ray.direction.x);
    const Real east = safeDivide(corner.x + 1 - ray.origin.x, ray.direction.x);
    const Real north = safeDivide(corner.y - ray.origin.y, ray.direction.y);
    const Real south = safeDivide(corner.y + 1 - ray.origin.y, ray.direction.y);
    const Real entry = std::max(std::min(west, east), std::min(north, south));
    const Real depth = std::max(entry, dda.depth);
    const Real exit = std::min({std::max(west, east), std::max(north, south), dda.exitDepth()});
    const bool holdsTheEye = entry < Real(0) && view.eyeHeight < static_cast<Real>(block.top);
    if (depth > exit || holdsTheEye) return std::nullopt;

    const Face face = entry == west    ? Face::West
                      : entry == east  ? Face::East
                      : entry == north ? Face::North
                                       : Face::South;
    const Real across = acrossFace(view, ray.at(depth), corner, face);
    return MoverHit<Real>{{dda.cell, face, depth, across, scene.textureOf(block.material, face)}, exit};
}

template <class Real>
std::optional<MoverHit<Real>> hitMover(const Scene& scene, const View<Real>& view, const Ray<Real>& ray,
                                       const Dda<Real>& dda) {
    const Shape shape = scene.map[dda.cell].shape;
    if (shape == Shape::Panel) return hitPanel(scene, ray, dda);
    if (shape == Shape::Block) return hitBlock(scene, view, ray, dda);
    return std::nullopt;
}

/// A jamb is a wall's face that a door slides into or out of.
inline bool isJamb(const TileMap& map, Cell wall, Face face) {
    const Cell inFront = wall + stepOf(face);
    return map[inFront].isDoor && map.panelAt(inFront).runsNorthSouth != looksEastOrWest(face);
}

}  // namespace castellan::plain
