#pragma once

#include <utility>

#include "engine/cast/trace.hpp"

// A ray through the grid, as a renderer needs it: only the places where what is above or below the ray changes.
namespace castellan {

/// What is solid above and below a stretch of a ray: all that is under `floor`, and all from `ceiling` to `top`.
struct Section {
    Fixed floor;
    Fixed ceiling = kSkyHeight;
    Fixed top = kSkyHeight;
    bool isWall = false;  ///< Then `floor` is the top of the wall.

    friend constexpr bool operator==(const Section&, const Section&) = default;

    constexpr bool isRoofed() const { return ceiling != kSkyHeight; }
};

enum class BoundaryKind : std::uint8_t {
    Edge,  ///< Of a cell, or the far side of a block.
    Door,
    Grate,
    Block,
    Void,  ///< The outer side of the ring of wall around the grid.
};

/// An upright plane that a ray passes. Nothing in it depends on the ray's direction, so neighbouring rays can share it.
template <class Real>
struct Boundary {
    Cell cell;
    Face face = Face::North;
    BoundaryKind kind = BoundaryKind::Edge;
    bool endsFloor = false;  ///< It breaks the run of cells whose floors are at one height.
    bool endsCeiling = false;
    Real distance{};  ///< From the ray's origin, at right angles.
    Real along{};     ///< Where that origin is, from the north or west end of the face.
    Section beyond;
    /// If the ray has just missed a panel, tells on which side. One that is seen edge on can fit between two rays.
    std::uint8_t wayPastPanel = 0;

    bool isPanel() const { return kind == BoundaryKind::Door || kind == BoundaryKind::Grate; }
    bool isSameAs(const Boundary& other) const {
        return cell == other.cell && face == other.face && kind == other.kind && distance == other.distance &&
               wayPastPanel == other.wayPastPanel;
    }

    /// Along the view axis. It is measured afresh, since the DDA's depths gather a rounding error with every step.
    Real depthAlong(Vec2<Real> direction) const {
        return depthToCover(distance, looksEastOrWest(face) ? direction.x : direction.y);
    }

    /// Where a ray meets the plane: 0 at the north or west end of the face, and 1 at the other.
    Real shareAlong(Vec2<Real> direction, Real depth) const {
        return along + depth * (looksEastOrWest(face) ? direction.y : direction.x);
    }

    /// From 0 to 1, left to right as the viewer sees the face. A panel's is fixed to the panel.
    Real across(Vec2<Real> direction, Real depth) const {
        const Real share = shareAlong(direction, depth);
        const bool growsLeftward = (face == Face::East || face == Face::North) && !isPanel();
        return std::clamp(growsLeftward ? Real(1) - share : share, Real(0), Real(1));
    }
};

/// No roof can be seen from indoors, so until a ray has been under the sky, all roofs count as the highest.
inline Section sectionOf(const TileMap& map, const Tile& tile, bool outdoors) {
    if (tile.openToSky) return {tile.floor};
    return {tile.floor, tile.ceiling, outdoors ? tile.top : map.highest};
}

/// A wall that the eye is inside is left out.
inline Section sectionAround(const TileMap& map, Point3 eye) {
    const Tile& tile = map[cellAt(eye.position)];
    const bool isAbove = eye.z > tile.top;
    return tile.shape == Shape::Wall && isAbove ? Section{.floor = tile.top, .isWall = true}
                                                : sectionOf(map, tile, isAbove);
}

/// Turns the cells that a ray crosses into boundaries. Each method is false once `visit` has had enough.
template <class Real, class Visit>
class BoundaryFinder {
public:
    BoundaryFinder(const TileMap& map, const Ray<Real>& ray, Fixed eye, const Section& start, Visit& visit)
        : map_(map),
          ray_(ray),
          visit_(visit),
          eye_(eye),
          section_(start),
          outdoors_(!start.isRoofed() || eye > start.top) {}

    bool cross(const Crossing<Real>& in) {
        const Tile& tile = in.tile;
        const bool hasMover = tile.shape == Shape::Panel || tile.shape == Shape::Block;
        // The edges of a mover's cell always count, so that rays with the same boundaries pass it on the same side.
        const bool besideMover = std::exchange(leavingMover_, hasMover) || hasMover;
        if (!in.isFirst) {
            const Section beyond = tile.shape == Shape::Wall ? wallAt(in) : sectionOf(map_, tile, outdoors_);
            if (beyond == section_ && !besideMover) return true;
            outdoors_ = outdoors_ || tile.openToSky || tile.shape == Shape::Wall;
            const bool isVoid = beyond.floor == kNoFloor;
            const Vec2<Real> corner = cornerOf<Real>(in.cell);
            const BoundaryKind kind = isVoid ? BoundaryKind::Void : BoundaryKind::Edge;
            if (!pass(in.cell, in.face, kind, sideOf(corner, in.face), beyond) || isVoid) return false;
        }
        return !hasMover || (tile.shape == Shape::Panel ? passPanel(in) : passBlock(in));
    }

private:
    static constexpr Fixed kNoFloor = -kSkyHeight;

    /// The north or west end of one side of a unit square.
    static Vec2<Real> sideOf(Vec2<Real> corner, Face face) {
        return {corner.x + Real(face == Face::East ? 1 : 0), corner.y + Real(face == Face::South ? 1 : 0)};
    }

    Section wallAt(const Crossing<Real>& in) const {
        if (map_.tiles.contains(in.cell)) return {.floor = in.tile.top, .isWall = true};
        const bool inRing = grown(map_.bounds(), 1).contains(in.cell);
        return {.floor = inRing ? highestCeilingAround(map_, in.cell) : kNoFloor, .isWall = true};
    }

    bool passPanel(const Crossing<Real>& in) {
        const SlidingPanel& panel = map_.panels[in.tile.mover];
        const std::optional<Contact<Real>> contact = intersect(panel, ray_, in);
        if (!contact || (in.isFirst && contact->depth <= Real(0))) {
            const auto sideAt = [&](Real depth) {
                const Vec2<Real> inCell = ray_.at(depth) - cornerOf<Real>(in.cell);
                return static_cast<int>((panel.runsNorthSouth ? inCell.x : inCell.y) > static_cast<Real>(kHalf));
            };
            wayPastPanel_ = static_cast<std::uint8_t>(sideAt(in.entry) + 2 * sideAt(in.exit));
            return true;
        }
        const Position offset =
            panel.runsNorthSouth ? Position{kHalf, panel.openness} : Position{panel.openness, kHalf};
        return pass(in.cell, contact->face, in.tile.blocksSight ? BoundaryKind::Door : BoundaryKind::Grate,
                    toReal<Real>(Position{in.cell.x, in.cell.y} + offset), section_);
    }

    bool passBlock(const Crossing<Real>& in) {
        const SlidingBlock& block = map_.blocks[in.tile.mover];
        const std::optional<Contact<Real>> contact = intersect(block, ray_, in);
        const bool startsInside = contact && in.isFirst && contact->depth <= Real(0);
        if (!contact || (startsInside && eye_ < block.top)) return true;

        const Section around = section_;
        const Vec2<Real> corner = toReal<Real>(block.corner);
        const bool fromCellEdge = contact->depth <= in.entry;
        Vec2<Real> side = sideOf(corner, contact->face);
        if (fromCellEdge) {
            const Vec2<Real> edge = startsInside ? ray_.origin : sideOf(cornerOf<Real>(in.cell), in.face);
            side = looksEastOrWest(contact->face) ? Vec2<Real>{edge.x, side.y} : Vec2<Real>{side.x, edge.y};
        }
        if (!pass(in.cell, contact->face, BoundaryKind::Block, side, {block.top, around.ceiling, around.top}))
            return false;

        const Position offset = block.corner - Position{in.cell.x, in.cell.y};
        if (!fromCellEdge || offset == Position{}) return true;
        const Vec2<Real> inner = offset.x + offset.y > 0 ? corner : corner + Vec2<Real>{1, 1};
        const auto exit = crossLine(ray_, in, offset.x != 0, offset.x != 0 ? inner.x : inner.y);
        return !exit || pass(in.cell, exit->face, BoundaryKind::Edge, inner, around);
    }

    bool pass(Cell cell, Face face, BoundaryKind kind, Vec2<Real> end, const Section& beyond) {
        const Vec2<Real> from = ray_.origin - end;
        const bool isBarrier = kind == BoundaryKind::Door || kind == BoundaryKind::Block || beyond.isWall;
        const Boundary<Real> boundary{cell,
                                      face,
                                      kind,
                                      isBarrier || section_.isWall || beyond.floor != section_.floor,
                                      isBarrier || !section_.isRoofed() || beyond.ceiling != section_.ceiling,
                                      abs(looksEastOrWest(face) ? from.x : from.y),
                                      looksEastOrWest(face) ? from.y : from.x,
                                      beyond,
                                      std::exchange(wayPastPanel_, 0)};
        section_ = beyond;
        return visit_(boundary);
    }

    const TileMap& map_;
    const Ray<Real>& ray_;
    Visit& visit_;
    Fixed eye_;
    Section section_;
    bool outdoors_;
    bool leavingMover_ = false;
    std::uint8_t wayPastPanel_ = 0;
};

/// Shows `visit` each Boundary in turn, for as long as it returns true, or up to the void. The ray must start inside
/// the grid, at an eye whose sectionAround is `start`.
///
/// If two rays from one origin have the same boundaries, so has every ray between them: no cell fits inside so thin a
/// triangle.
template <class Real, class Visit>
void traceBoundaries(const TileMap& map, const Ray<Real>& ray, Fixed eye, const Section& start, Visit visit) {
    BoundaryFinder<Real, Visit> finder(map, ray, eye, start, visit);
    trace<Pace::LeapOpenSpace>(map, ray, [&](const Crossing<Real>& in) { return finder.cross(in); });
}

}  // namespace castellan
