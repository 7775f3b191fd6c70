#pragma once

#include "engine/plain/movers.hpp"

// The second lesson: cells of any height. The ray no longer stops at a wall. It goes on from cell to cell, and each
// gives some spans of the column, nearest first. A height is called z, and grows upward.
namespace castellan::plain {

// 7. From a height to a row, and back.

/// The first of `count` pixels from a point that is `offset` cells right of, or below, the view axis.
template <class Real>
int firstPixelAt(Real offset, Real depth, Real focal, Real axis, int count) {
    const Real slope = depthToGo(offset, depth);
    if (slope <= depthToGo(-axis, focal)) return 0;
    if (slope >= depthToGo(Real(count) - axis, focal)) return count;
    return std::clamp(firstPixelFrom(axis + slope * focal), 0, count);
}

/// row = horizon + focal * (eye - z) / depth
template <class Real>
int firstRowUnder(const View<Real>& view, Fixed z, Real depth) {
    const Real belowEye = view.eyeHeight - static_cast<Real>(z);
    return firstPixelAt(belowEye, view.switches.rounded(depth), view.focal, view.horizon, view.size.height);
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
    Fixed anchor;               ///< A height at which its texture has an edge.
    std::optional<Cell> litBy;  ///< None if it is above a roof or a wall.
    bool masked = false;

    Real depth(const View<Real>& view) const { return std::max(view.switches.rounded(hit.depth), Real(1) / 4096); }
    Rows rows(const View<Real>& view) const {
        return {firstRowUnder(view, high, hit.depth), firstRowUnder(view, low, hit.depth)};
    }

    /// The height that a row shows. Rounding is not allowed to take it off the span.
    Real heightAt(const View<Real>& view, int y) const {
        const Real belowEye = depthToGo(centreOfPixel<Real>(y) - view.horizon, view.focal / depth(view));
        const Real z = view.eyeHeight - belowEye;
        return std::min(std::max(z, static_cast<Real>(low) + Real(1) / 16384), static_cast<Real>(high));
    }

    /// How far down its texture a row is, from 0 to 1. The texture repeats with each cell of height.
    Real downAt(const View<Real>& view, int y) const {
        const bool startsAtTheFrame = !view.switches.nearWallOffset && rows(view).first == 0;
        const Real down = (startsAtTheFrame ? heightAt(view, 0) : static_cast<Real>(anchor)) - heightAt(view, y);
        return down - floorToInt(down);
    }
};

enum class PlaneKind : std::uint8_t { Floor, Ceiling, Roof, BlockTop };

/// A span at one height.
template <class Real>
struct Plane {
    PlaneKind kind;
    Fixed z;
    Real near;
    Real far;
    int texture;

    /// There are none if the eye is on its other side.
    Rows rows(const View<Real>& view) const {
        const int nearRow = firstRowUnder(view, z, near);
        const int farRow = firstRowUnder(view, z, far);
        return kind == PlaneKind::Ceiling ? Rows{nearRow, farRow} : Rows{farRow, nearRow};
    }

    /// The depth that a row shows.
    Real depthAt(const View<Real>& view, int y) const {
        const Real belowHorizon = centreOfPixel<Real>(y) - view.horizon;
        const Real depth = depthToGo(view.focal, belowHorizon) * (view.eyeHeight - static_cast<Real>(z));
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
        if (view.eyeHeight < static_cast<Real>(tile_.top) && tile_.shape == Shape::Wall) tile_ = tile_.holding({});
    }

    void run() {
        const Rect world = grown(scene_.map.bounds(), 1);
        for (crossCell(); !painter_.isFull(); crossCell()) {
            const Tile front = tile_;
            dda_.step();
            if (!world.contains(dda_.cell)) return;
            tile_ = tileOrRing(scene_.map, dda_.cell);
            enterCellFrom(front);
        }
    }

private:
    /// A face shows where this cell is solid and the one in front is air: in its room, or over its top.
    void enterCellFrom(const Tile& front) {
        const Hit<Real> hit = hitWall(scene_, view_, ray_, dda_);
        const bool frontIsWall = front.shape == Shape::Wall;
        if (!frontIsWall) paintSolids({hit, front.floor, front.ceilingOrSky(), 0, dda_.cell + stepOf(hit.face)});
        if (frontIsWall || !front.openToSky) paintSolids({hit, front.top, kSkyHeight, 0, std::nullopt});
    }

    void paintSolids(Upright<Real> air) {
        const Face face = air.hit.face;
        const int side = scene_.sideOf(tile_.material, face);
        if (tile_.shape != Shape::Wall) {
            paintPart(air, -kSkyHeight, tile_.floor, side);
            if (!tile_.openToSky) paintPart(air, tile_.ceiling, tile_.top, side);
            return;
        }
        air.anchor = tile_.floor;
        if (air.litBy && isJamb(scene_.map, dda_.cell, face)) {
            const Tile& door = scene_.map[*air.litBy];
            paintPart(air, door.floor, door.ceiling, scene_.sideOf(door.material, face));
            air.low = door.ceiling;
        }
        paintWall(air, tile_.top, side);
    }

    /// Its own texture is on its first cell of height only.
    void paintWall(const Upright<Real>& air, Fixed top, int side) {
        paintPart(air, -kSkyHeight, tile_.floor, side);
        paintPart(air, tile_.floor, std::min(tile_.floor + 1, top), air.hit.texture);
        paintPart(air, tile_.floor + 1, top, side);
    }

    void paintPart(Upright<Real> upright, Fixed low, Fixed high, int texture) {
        upright.low = std::max(upright.low, low);
        upright.high = std::min(upright.high, high);
        upright.hit.texture = texture;
        if (upright.low < upright.high) painter_.paint(upright, dda_);
    }

    void crossCell() {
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
        paint(PlaneKind::Floor, tile_.floor, material.floor);
        if (tile_.openToSky) return;
        paint(PlaneKind::Ceiling, tile_.ceiling, material.ceiling);
        paint(PlaneKind::Roof, tile_.top, material.floor);
    }

    void paintMover(const MoverHit<Real>& mover) {
        const Hit<Real>& hit = mover.hit;
        const Upright<Real> room{hit, tile_.floor, tile_.ceilingOrSky(), tile_.floor, hit.cell, !tile_.blocksSight};
        if (tile_.shape == Shape::Panel) return paintPart(room, tile_.floor, tile_.ceiling, hit.texture);
        const SlidingBlock& block = scene_.map.blocks[tile_.mover];
        paintWall(room, block.top, scene_.sideOf(block.material, hit.face));
        if (block.top >= room.high) return;
        const int texture = scene_.materials[block.material].floor;
        painter_.paint(Plane<Real>{PlaneKind::BlockTop, block.top, hit.depth, mover.exitDepth, texture}, dda_);
    }

    const Scene& scene_;
    const View<Real>& view_;
    const Ray<Real>& ray_;
    Painter& painter_;
    Dda<Real> dda_;
    Tile tile_;  ///< Of the cell that the ray is in.
};

}  // namespace castellan::plain
