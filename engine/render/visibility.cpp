#include "engine/render/visibility.hpp"

#include "engine/cast/boundaries.hpp"
#include "engine/render/open_rows.hpp"
#include "engine/render/projection.hpp"

namespace castellan {
namespace {

/// Where a column's view ends.
struct Sightline {
    int column = 0;
    Cell cell;
    Fixed depth;
    std::uint64_t route = 0;  ///< A hash of the boundaries' cells on the way.
};

struct Exit {
    Cell cell;
    Face side;
};

class Sightlines {
public:
    Sightlines(const TileMap& map, const Camera& inside, Size view, Fixed highest)
        : map_(map),
          projection_(inside, view),
          horizon_(inside, map, view),
          start_(sectionAround(map, {inside.position, horizon_.eye})),
          highest_(std::clamp(highest, map.highest, Horizon::kHighestEye)) {}

    /// Follows enough of the columns from `left` to `right` that none of them sees beyond all that were followed. It
    /// shows each of those to `visit`, and looks between two only if `mayHoldMore` of them says so.
    template <class Visit, class MayHoldMore>
    void bisect(int left, int right, Visit visit, MayHoldMore mayHoldMore) {
        const auto seen = [&](int column) {
            const Sightline end = follow(column);
            visit(end);
            return end;
        };
        const auto between = [&](const auto& self, const Sightline& a, const Sightline& b) -> void {
            if (b.column - a.column < 2 || endTogether(a, b) || !mayHoldMore(a, b)) return;
            const Sightline middle = seen((a.column + b.column) / 2);
            self(self, a, middle);
            self(self, middle, b);
        };
        const Sightline first = seen(left);
        between(between, first, seen(right));
    }

    /// Where a column's ray leaves the grid, whatever is in its way.
    Exit exitOf(int column) const {
        const Ray<Fixed> ray = projection_.ray(column);
        const Size size = map_.tiles.size();
        const auto depthAcross = [](Fixed origin, Fixed speed, int cells) {
            return depthToCover(speed < 0 ? origin : cells - origin, speed);
        };
        const Fixed acrossX = depthAcross(ray.origin.x, ray.direction.x, size.width);
        const Fixed acrossY = depthAcross(ray.origin.y, ray.direction.y, size.height);
        const Cell cell = cellAt(ray.at(std::min(acrossX, acrossY)));
        return {{std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)},
                acrossX < acrossY ? (ray.direction.x < 0 ? Face::West : Face::East)
                                  : (ray.direction.y < 0 ? Face::North : Face::South)};
    }

private:
    static bool endTogether(const Sightline& a, const Sightline& b) { return a.cell == b.cell && a.route == b.route; }

    [[gnu::flatten, gnu::noinline]] Sightline follow(int column) {
        const Ray<Fixed> ray = projection_.ray(column);
        Sightline end{column};
        Section section = start_;
        PixelsPerCell before = PixelsPerCell{Horizon::kMostPixelsPerCell} * Fixed::kOne;
        // A tall figure shows through its own floor and ceiling, so once all is covered, those are followed to their
        // ends.
        bool floorEnded = false;
        bool ceilingEnded = false;
        open_.reset({0, horizon_.rowCount});
        traceBoundaries(map_, ray, horizon_.eye, start_, [&](const Boundary<Fixed>& boundary) {
            end.route = end.route * 0x9E3779B97F4A7C15 + (end.cell.y + 2) * 8192 + end.cell.x + 2;
            end.cell = boundary.cell;
            end.depth = std::max(boundary.depthAlong(ray.direction), projection_.nearest());
            if (boundary.kind == BoundaryKind::Void) return false;
            const PixelsPerCell scale = projection_.pixelsPerCell(end.depth);
            cover(section, before, scale);
            cover(section = boundary.beyond, before = scale, scale);
            if (boundary.kind == BoundaryKind::Door) cover({map_[boundary.cell].ceiling}, scale, scale);
            open_.coverAllAbove(horizon_.skyline(highest_, scale), [](RowRange /*rows*/) {});
            floorEnded |= open_.empty() && boundary.endsFloor;
            ceilingEnded |= open_.empty() && boundary.endsCeiling;
            return !floorEnded || !ceilingEnded;
        });
        return end;
    }

    /// With the masonry of a section, from one scale to another.
    void cover(const Section& section, PixelsPerCell near, PixelsPerCell far) {
        const auto rows = [&](Fixed z) { return std::minmax({horizon_.rowOf(z, near), horizon_.rowOf(z, far)}); };
        open_.cover({rows(section.floor).first, horizon_.rowCount});
        if (section.isRoofed()) open_.cover({rows(section.top).first, rows(section.ceiling).second});
    }

    const TileMap& map_;
    Projection<Fixed> projection_;
    Horizon horizon_;
    Section start_;
    Fixed highest_;
    OpenRows open_;
};

}  // namespace

Rect cellsInView(const TileMap& map, const Camera& camera, Size view, Fixed highest) {
    if (rectOf(view).empty()) return {};
    const Camera inside = keptInside(camera, map.tiles.size());
    Cell northWest = cellAt(inside.position);
    Cell southEast = northWest;
    const auto bounds = [&] {
        const Cell size = southEast - northWest + Cell{1, 1};
        return Rect{northWest.x, northWest.y, size.x, size.y};
    };
    Sightlines sightlines(map, inside, view, highest);
    sightlines.bisect(
        0, view.width - 1,
        [&](const Sightline& end) {
            northWest = {std::min(northWest.x, end.cell.x), std::min(northWest.y, end.cell.y)};
            southEast = {std::max(southEast.x, end.cell.x), std::max(southEast.y, end.cell.y)};
        },
        // Under the sky most rays reach the edge of the grid, and then those between them can add nothing.
        [&](const Sightline& left, const Sightline& right) {
            const Exit first = sightlines.exitOf(left.column);
            const Exit last = sightlines.exitOf(right.column);
            return first.side != last.side || !bounds().contains(first.cell) || !bounds().contains(last.cell);
        });
    return bounds();
}

bool seesBeyond(const TileMap& map, const Camera& camera, Size view, Fixed highest, int left, int right, Fixed depth) {
    bool sees = false;
    Sightlines(map, keptInside(camera, map.tiles.size()), view, highest)
        .bisect(
            left, right, [&](const Sightline& end) { sees = sees || end.depth > depth; },
            [&](const Sightline& /*left*/, const Sightline& /*right*/) { return !sees; });
    return sees;
}

}  // namespace castellan
