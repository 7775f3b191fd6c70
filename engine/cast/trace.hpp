#pragma once

#include <optional>

#include "engine/cast/dda.hpp"
#include "engine/cast/tile_map.hpp"

// The one way to follow a single ray through the grid: for sight, shots, sound, light and picking.
namespace castellan {

/// The part of a ray that lies in one cell.
template <class Real>
struct Crossing {
    Cell cell;
    const Tile& tile;
    bool isFirst;  ///< The ray starts here, and came in by no face.
    Face face;
    Real entry;
    Real exit;
};

/// Shows `visit` each Crossing in turn, for as long as it returns true.
template <class Real, class Visit>
void trace(const TileMap& map, const Ray<Real>& ray, Visit visit) {
    Dda<Real> dda(ray);
    Face face = Face::North;
    Real entry = 0;
    for (bool isFirst = true;; isFirst = false) {
        // Copied whole, a cell of which one half has just been stored would stall the processor.
        const Cell cell{dda.cell.x, dda.cell.y};
        const Tile& tile = map[cell];
        if (!visit(Crossing<Real>{cell, tile, isFirst, face, entry, dda.exitDepth()})) return;
        entry = dda.exitDepth();
        face = dda.step();
    }
}

/// Where a ray meets what stands in a cell, seen from above.
template <class Real>
struct Contact {
    Real depth;
    Face face;
};

/// Where the ray crosses the line on which x (or else y) equals `line`, if it does so within the cell.
template <class Real>
std::optional<Contact<Real>> crossLine(const Ray<Real>& ray, const Crossing<Real>& in, bool ofX, Real line) {
    const Real speed = ofX ? ray.direction.x : ray.direction.y;
    if (speed == Real(0)) return std::nullopt;
    const Real depth = (line - (ofX ? ray.origin.x : ray.origin.y)) / speed;
    if (depth < in.entry || depth > in.exit) return std::nullopt;
    const Face forward = ofX ? Face::West : Face::North;
    return Contact<Real>{depth, speed > Real(0) ? forward : opposite(forward)};
}

/// How far from its leading edge a panel is met. Negative in the gap that it has opened.
template <class Real>
Real acrossPanel(const SlidingPanel& panel, Cell cell, Vec2<Real> point) {
    const Real along = panel.runsNorthSouth ? point.y - Real(cell.y) : point.x - Real(cell.x);
    return std::max(Real(0), along) - static_cast<Real>(panel.openness);
}

template <class Real>
std::optional<Contact<Real>> intersect(const SlidingPanel& panel, const Ray<Real>& ray, const Crossing<Real>& in) {
    if (panel.openness >= 1) return std::nullopt;
    const Vec2<Real> middle = toReal<Real>(centreOf(in.cell));
    const auto contact = crossLine(ray, in, panel.runsNorthSouth, panel.runsNorthSouth ? middle.x : middle.y);
    return contact && acrossPanel(panel, in.cell, ray.at(contact->depth)) >= Real(0) ? contact : std::nullopt;
}

/// The block fills the cell on one side of a line. Its side that is flush with the next cell is never measured, so
/// rounding cannot open a crack there.
template <class Real>
std::optional<Contact<Real>> intersect(const SlidingBlock& block, const Ray<Real>& ray, const Crossing<Real>& in) {
    const Position offset = block.corner - Position{in.cell.x, in.cell.y};
    const bool alongX = offset.x != 0;
    const bool fillsHighSide = offset.x + offset.y > 0;
    const auto line = static_cast<Real>((alongX ? block.corner.x : block.corner.y) + (fillsHighSide ? 0 : 1));
    const Real atEntry = alongX ? ray.at(in.entry).x : ray.at(in.entry).y;
    const bool entersSolid = offset == Position{} || (fillsHighSide ? atEntry >= line : atEntry <= line);
    return entersSolid ? Contact<Real>{in.entry, in.face} : crossLine(ray, in, alongX, line);
}

template <class Real>
std::optional<Contact<Real>> intersect(const TileMap& map, const Ray<Real>& ray, const Crossing<Real>& in) {
    switch (in.tile.shape) {
        case Shape::Wall: return Contact<Real>{in.entry, in.face};
        case Shape::Panel: return intersect(map.panels[in.tile.mover], ray, in);
        case Shape::Block: return intersect(map.blocks[in.tile.mover], ray, in);
        case Shape::Open: break;
    }
    return std::nullopt;
}

/// How a ray rises: at depth t, its height is z + slope * t.
template <class Real>
struct Climb {
    Real z;
    Real slope;

    Real at(Real depth) const { return z + slope * depth; }
};

/// The depth at which a ray that rises or falls meets the masonry of a cell, if it does before `end`.
template <class Real>
std::optional<Real> intersectMasonry(Climb<Real> climb, const Crossing<Real>& in, Real end) {
    const auto within = [&](Fixed bottom, Fixed top) -> std::optional<Real> {
        const auto low = static_cast<Real>(bottom);
        const auto high = static_cast<Real>(top);
        const Real entering = climb.at(in.entry);
        const Real leaving = climb.at(end);
        if (std::max(entering, leaving) < low || std::min(entering, leaving) >= high) return std::nullopt;
        if (entering >= low && entering < high) return in.entry;
        return std::clamp(((entering < low ? low : high) - climb.z) / climb.slope, in.entry, end);
    };
    const Tile& tile = in.tile;
    const std::optional<Real> below = within(-kSkyHeight, tile.shape == Shape::Wall ? tile.top : tile.floor);
    const std::optional<Real> above = tile.openToSky ? std::nullopt : within(tile.ceiling, tile.top);
    return below && above ? std::min(below, above) : below ? below : above;
}

/// The depth at which such a ray meets the cell's panel or block, if it does before `end`.
template <class Real>
std::optional<Real> intersectMover(const TileMap& map, const Ray<Real>& ray, Climb<Real> climb,
                                   const Crossing<Real>& in, Real end) {
    const auto contact = in.tile.shape == Shape::Wall ? std::nullopt : intersect(map, ray, in);
    if (!contact || contact->depth > end) return std::nullopt;
    const bool isBlock = in.tile.shape == Shape::Block;
    const auto top = static_cast<Real>(isBlock ? map.blocks[in.tile.mover].top : in.tile.ceiling);
    if (climb.at(contact->depth) < top) return contact->depth;
    if (!isBlock || climb.at(end) >= top) return std::nullopt;
    return std::clamp((top - climb.z) / climb.slope, contact->depth, end);
}

/// Whether every cell between two points passes the test. The cells of the two themselves are not asked.
template <class Passes>
bool allBetween(const TileMap& map, Position from, Position to, Passes passes) {
    bool all = true;
    trace(map, Ray<Fixed>{from, to - from}, [&](const Crossing<Fixed>& in) {
        if (in.cell == cellAt(to) || in.entry >= 1) return false;
        all = in.isFirst || passes(in);
        return all;
    });
    return all;
}

}  // namespace castellan
