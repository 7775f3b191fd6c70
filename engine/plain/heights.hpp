#pragma once

#include "engine/plain/movers.hpp"

// The second lesson: cells of any height. The ray no longer stops at a wall. It goes on from cell to cell, and each
// gives some spans of the column, nearest first. A height is called z, and grows upward.
namespace castellan::plain {

// 7. From a height to a row, and back.

/// Perspective, for columns and rows alike: a point `offset` cells right of, or below, the view axis is at
/// axis + focal * offset / depth. Gives the first pixel from there, held from 0 to `count`.
template <class Real>
int projectToPixel(Real offset, Real depth, Real focal, Real axis, int count) {
    const Real slope = safeDivide(offset, depth);
    // What is off the frame is ruled out first, since slope * focal could overflow a Fixed.
    if (slope <= safeDivide(-axis, focal)) return 0;
    if (slope >= safeDivide(Real(count) - axis, focal)) return count;
    return std::clamp(firstPixelFrom(axis + slope * focal), 0, count);
}

/// row = horizon + focal * (eyeHeight - z) / depth
template <class Real>
int firstRowUnder(const View<Real>& view, Fixed z, Real depth) {
    const Real belowEye = view.eyeHeight - static_cast<Real>(z);
    return projectToPixel(belowEye, view.switches.rounded(depth), view.focal, view.horizon, view.size.height);
}

struct Rows {
    int first;
    int end;  ///< One past the last.
};

/// A span at one depth: some of a wall, a step, a lintel, a door or a grate.
template <class Real>
struct Upright {
    Hit<Real> hit;
    Fixed low;
    Fixed high;
    Fixed anchor = 0;  ///< A height at which one repeat of its texture ends and the next begins.
    std::optional<Cell> litBy = std::nullopt;  ///< The cell whose light it has. None above a roof or a wall.
    bool masked = false;                       ///< Its texture has holes, as a grate's does.

    Real depth(const View<Real>& view) const { return std::max(view.switches.rounded(hit.depth), kLeastDepth<Real>); }
    Rows rows(const View<Real>& view) const {
        return {firstRowUnder(view, high, hit.depth), firstRowUnder(view, low, hit.depth)};
    }

    /// z = eyeHeight - (row - horizon) * depth / focal. Rounding must not take it off the span, or even to `low`
    /// itself, where the texture would wrap round to its top row.
    Real heightAt(const View<Real>& view, int y) const {
        const Real pixelsPerCell = view.focal / depth(view);
        const Real z = view.eyeHeight - safeDivide(centreOfPixel<Real>(y) - view.horizon, pixelsPerCell);
        return std::min(std::max(z, static_cast<Real>(low) + Real(1) / 16384), static_cast<Real>(high));
    }

    /// How far down its texture a row is, from 0 to 1. The texture repeats with each cell of height.
    Real downAt(const View<Real>& view, int y) const {
        const bool startsAtTheFrame = !view.switches.nearWallOffset && rows(view).first == 0;
        const Real down = (startsAtTheFrame ? heightAt(view, 0) : static_cast<Real>(anchor)) - heightAt(view, y);
        return down - floorToInt(down);
    }
};

/// A roof is the top of a wall, or of a cell that has a ceiling. A block is a pushwall.
enum class PlaneKind : std::uint8_t { Floor, Ceiling, Roof, BlockTop };

/// A span at one height.
template <class Real>
struct Plane {
    PlaneKind kind;
    Fixed z;
    Real near;
    Real far;
    int texture;

    /// A floor seen from below, or a ceiling from above, has its ends the wrong way round, and so no rows.
    Rows rows(const View<Real>& view) const {
        const int nearRow = firstRowUnder(view, z, near);
        const int farRow = firstRowUnder(view, z, far);
        return kind == PlaneKind::Ceiling ? Rows{nearRow, farRow} : Rows{farRow, nearRow};
    }

    /// depth = focal / (row - horizon) * (eyeHeight - z)
    Real depthAt(const View<Real>& view, int y) const {
        const Real belowHorizon = centreOfPixel<Real>(y) - view.horizon;
        const Real depth = safeDivide(view.focal, belowHorizon) * (view.eyeHeight - static_cast<Real>(z));
        return std::clamp(depth, near, far);
    }
};

// 8. The spans of a column.

/// Around the grid is one ring of wall, as high as the ceilings beside it.
inline Tile tileOrRing(const TileMap& map, Cell cell) {
    Tile tile = map[cell];
    if (!map.tiles.contains(cell)) tile.top = highestCeilingAround(map, cell);
    return tile;
}

/// Gives `painter.paint` each span, nearest first, until `painter.isFull()`. A row belongs to the first that covers it.
template <class Real, class Painter>
class ColumnWalk {
public:
    ColumnWalk(const Scene& scene, const View<Real>& view, const Ray<Real>& ray, Painter& painter)
        : scene_(scene), view_(view), ray_(ray), painter_(painter), dda_(ray), tile_(scene.map[dda_.cell]) {
        // An eye inside a wall sees out of it, as from an open cell.
        if (view.eyeHeight < static_cast<Real>(tile_.top) && tile_.shape == Shape::Wall)
            tile_ = tile_.holding(kFloorTile);
    }

    void run() {
        const Rect gridAndRing = grown(scene_.map.bounds(), 1);
        paintInsideCell();
        while (!painter_.isFull()) {
            const Tile front = tile_;
            dda_.step();
            if (!gridAndRing.contains(dda_.cell)) return;
            tile_ = tileOrRing(scene_.map, dda_.cell);
            paintNearFace(front);
            paintInsideCell();
        }
    }

private:
    /// The planes from where the ray enters the cell to where it leaves, with any door or pushwall part-way.
    void paintInsideCell() {
        const std::optional<MoverHit<Real>> mover = hitMover(scene_, view_, ray_, dda_);
        if (!mover) return paintPlanes(dda_.depth, dda_.exitDepth());
        paintPlanes(dda_.depth, mover->hit.depth);
        paintMover(*mover);
        paintPlanes(mover->hit.depth, dda_.exitDepth());
    }

    void paintPlanes(Real near, Real far) {
        // The top of the ring is like that of the cell beside it.
        const Material& material = scene_.materials[scene_.map[scene_.lights.cellNearest(dda_.cell)].material];
        const auto paint = [&](PlaneKind kind, Fixed z, int texture) {
            painter_.paint(Plane<Real>{kind, z, near, far, texture}, dda_);
        };
        if (tile_.shape == Shape::Wall) return paint(PlaneKind::Roof, tile_.top, material.floor);
        // From above, a roof hides the floor of its own cell.
        if (!tile_.openToSky) paint(PlaneKind::Roof, tile_.top, material.floor);
        paint(PlaneKind::Floor, tile_.floor, material.floor);
        if (!tile_.openToSky) paint(PlaneKind::Ceiling, tile_.ceiling, material.ceiling);
    }

    void paintMover(const MoverHit<Real>& mover) {
        const Hit<Real>& hit = mover.hit;
        const Upright<Real> gap{.hit = hit,
                                .low = tile_.floor,
                                .high = tile_.ceilingOrSky(),
                                .anchor = tile_.floor,
                                .litBy = hit.cell,
                                .masked = !tile_.blocksSight};
        if (tile_.shape == Shape::Panel) return paintPart(gap, tile_.floor, tile_.ceiling, hit.texture);
        const SlidingBlock& block = scene_.map.blocks[tile_.mover];
        paintWall(gap, block.top, scene_.sideOf(block.material, hit.face));
        if (block.top >= gap.high) return;
        const int texture = scene_.materials[block.material].floor;
        painter_.paint(Plane<Real>{PlaneKind::BlockTop, block.top, hit.depth, mover.exitDepth, texture}, dda_);
    }

    /// A face shows where this cell is solid and the one in front is air. That has up to two gaps of air: from its
    /// floor to its ceiling, and over its top.
    void paintNearFace(const Tile& front) {
        const Hit<Real> hit = hitWall(scene_, view_, ray_, dda_);
        const Cell frontCell = dda_.cell + stepOf(hit.face);
        const bool frontIsWall = front.shape == Shape::Wall;
        if (!frontIsWall) paintGap({.hit = hit, .low = front.floor, .high = front.ceilingOrSky(), .litBy = frontCell});
        if (frontIsWall || !front.openToSky) paintGap({.hit = hit, .low = front.top, .high = kSkyHeight});
    }

    /// Each solid part of this cell, as far as it shows through the gap.
    void paintGap(Upright<Real> gap) {
        const Face face = gap.hit.face;
        const int sideTexture = scene_.sideOf(tile_.material, face);
        if (tile_.shape != Shape::Wall) {  // A riser, and a lintel.
            paintPart(gap, -kSkyHeight, tile_.floor, sideTexture);
            if (!tile_.openToSky) paintPart(gap, tile_.ceiling, tile_.top, sideTexture);
            return;
        }
        gap.anchor = tile_.floor;
        if (gap.litBy && isJamb(scene_.map, dda_.cell, face)) {
            const Tile& door = scene_.map[dda_.cell + stepOf(face)];
            paintPart(gap, door.floor, door.ceiling, scene_.sideOf(door.material, face));
            gap.low = door.ceiling;
        }
        paintWall(gap, tile_.top, sideTexture);
    }

    /// Its own texture is on its first cell of height only, so that a switch or a picture is not repeated up the wall.
    void paintWall(const Upright<Real>& gap, Fixed top, int sideTexture) {
        paintPart(gap, -kSkyHeight, tile_.floor, sideTexture);
        paintPart(gap, tile_.floor, std::min(tile_.floor + 1, top), gap.hit.texture);
        paintPart(gap, tile_.floor + 1, top, sideTexture);
    }

    /// What is solid from `low` to `high`, cut down to the gap.
    void paintPart(const Upright<Real>& gap, Fixed low, Fixed high, int texture) {
        Upright<Real> part = gap;
        part.low = std::max(gap.low, low);
        part.high = std::min(gap.high, high);
        part.hit.texture = texture;
        if (part.low < part.high) painter_.paint(part, dda_);
    }

    const Scene& scene_;
    const View<Real>& view_;
    const Ray<Real>& ray_;
    Painter& painter_;
    Dda<Real> dda_;
    Tile tile_;  ///< Of the cell that the ray is in.
};

}  // namespace castellan::plain
