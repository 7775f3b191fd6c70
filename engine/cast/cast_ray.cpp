#include "engine/cast/cast_ray.hpp"

#include <optional>

namespace castellan {
namespace {

/// Below this many cells, stepping is quicker.
constexpr int kShortestLeap = 6;

template <class Real>
Vec2<Real> swapped(Vec2<Real> v) {
    return {v.y, v.x};
}

template <class Real>
std::optional<Hit<Real>> meetPanel(const SlidingPanel& panel, const Ray<Real>& ray, Cell cell) {
    // x is across the panel and y is along it.
    Vec2<Real> from = ray.origin - cornerOf<Real>(cell);
    Vec2<Real> direction = ray.direction;
    if (!panel.runsNorthSouth) {
        from = swapped(from);
        direction = swapped(direction);
    }
    const Real gap = static_cast<Real>(kHalf) - from.x;
    const bool backward = direction.x < Real(0);
    if (backward ? gap >= Real(0) : gap <= Real(0)) return std::nullopt;

    const Real depth = depthToCover(abs(gap), direction.x);
    // Checked first, since the product below could overflow for a ray that is nearly parallel to the panel.
    if (depth > depthToCover(abs(from.y) + Real(2), direction.y)) return std::nullopt;
    const Real along = from.y + depth * direction.y;
    const auto openness = static_cast<Real>(panel.openness);
    if (along < openness || along > Real(1) || panel.openness >= 1) return std::nullopt;

    const Face forward = panel.runsNorthSouth ? Face::West : Face::North;
    return Hit<Real>{
        cell, backward ? opposite(forward) : forward, HitKind::Panel, false, panel.look, depth, along - openness};
}

/// A ray is inside a square from when it has entered the square's range on both axes until it leaves either.
template <class Real>
std::optional<Hit<Real>> meetBlock(const SlidingBlock& block, const Ray<Real>& ray, Cell cell) {
    const Vec2<Real> corner = toReal<Real>(block.corner);
    const auto depthTo = [](Real edge, Real from, Real speed) {
        const Real depth = depthToCover(abs(edge - from), speed);
        return (edge > from) == (speed >= Real(0)) ? depth : -depth;
    };
    const Real west = depthTo(corner.x, ray.origin.x, ray.direction.x);
    const Real east = depthTo(corner.x + Real(1), ray.origin.x, ray.direction.x);
    const Real north = depthTo(corner.y, ray.origin.y, ray.direction.y);
    const Real south = depthTo(corner.y + Real(1), ray.origin.y, ray.direction.y);
    const Vec2<Real> enters{std::min(west, east), std::min(north, south)};
    const Real entry = std::max(enters.x, enters.y);
    if (entry < Real(0) || entry > std::min(std::max(west, east), std::max(north, south))) return std::nullopt;

    const Face sideFace = ray.direction.x < Real(0) ? Face::East : Face::West;
    const Face endFace = ray.direction.y < Real(0) ? Face::South : Face::North;
    Hit<Real> hit{cell, enters.x > enters.y ? sideFace : endFace, HitKind::Block, false, block.look};
    meetFace(ray, corner, hit);
    return hit;
}

bool isJamb(const Maze& maze, Tile before, Face face) {
    if (before.kind != Tile::Kind::Panel) return false;
    const SlidingPanel& panel = maze.panels[before.index];
    return !panel.seeThrough && panel.runsNorthSouth != looksEastOrWest(face);
}

}  // namespace

template <class Real>
Hit<Real> castRay(const Maze& maze, const Ray<Real>& ray, Veils<Real>& veils) {
    veils.count = 0;
    bool throughOpenCellsOnly = true;
    Dda<Real> dda(ray);
    for (Tile tile = maze.tileAt(dda.cell);;) {
        if (tile.kind == Tile::Kind::Open) {
            if (tile.index >= kShortestLeap) dda.leap(tile.index);
        } else if (tile.kind == Tile::Kind::Panel) {
            throughOpenCellsOnly = false;
            const SlidingPanel& panel = maze.panels[tile.index];
            if (const auto hit = meetPanel(panel, ray, dda.cell)) {
                if (!panel.seeThrough) return *hit;
                if (veils.count < veils.kMost) veils.hits[veils.count++] = *hit;
            }
        } else if (tile.kind == Tile::Kind::Block) {
            throughOpenCellsOnly = false;
            if (const auto hit = meetBlock(maze.blocks[tile.index], ray, dda.cell)) return *hit;
        }

        const Tile before = tile;
        const Face face = dda.step();
        tile = maze.tileAt(dda.cell);
        if (tile.kind == Tile::Kind::Wall) {
            const HitKind kind = isJamb(maze, before, face) ? HitKind::Jamb : HitKind::Wall;
            Hit<Real> hit{dda.cell, face, kind, throughOpenCellsOnly, tile.index};
            // Measured afresh: the side distances have gathered a rounding error with every step.
            meetFace(ray, cornerOf<Real>(dda.cell), hit);
            return hit;
        }
    }
}

template Hit<float> castRay(const Maze&, const Ray<float>&, Veils<float>&);
template Hit<Fixed> castRay(const Maze&, const Ray<Fixed>&, Veils<Fixed>&);

}  // namespace castellan
