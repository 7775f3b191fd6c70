#include "engine/render/visibility.hpp"

#include "engine/cast/boundaries.hpp"
#include "engine/render/open_rows.hpp"
#include "engine/render/projection.hpp"

namespace castellan {
namespace {

/// Where a column's view ends.
struct Sightline {
    Cell cell;
    Fixed depth;
    std::uint64_t route = 0;  ///< A hash of the boundaries' cells on the way.
};

class Sightlines {
public:
    Sightlines(const TileMap& map, const Camera& inside, Size view, Fixed highest)
        : map_(map),
          projection_(inside, view),
          horizon_(inside, map, view),
          start_(sectionAround(map, {inside.position, horizon_.eye})),
          highest_(std::clamp(highest, map.highest, Horizon::kHighestEye)),
          width_(view.width) {}

    /// Calls visit(left, right, leftEnd, rightEnd) for ranges of columns that make up the view, and in which no
    /// column sees beyond both ends.
    template <class Visit>
    void bisect(Visit visit) {
        bisect(0, follow(0), width_ - 1, follow(width_ - 1), visit);
    }

private:
    template <class Visit>
    void bisect(int left, const Sightline& leftEnd, int right, const Sightline& rightEnd, Visit& visit) {
        if (right - left < 2 || endTogether(leftEnd, rightEnd)) return visit(left, right, leftEnd, rightEnd);
        const int middle = (left + right) / 2;
        const Sightline middleEnd = follow(middle);
        bisect(left, leftEnd, middle, middleEnd, visit);
        bisect(middle, middleEnd, right, rightEnd, visit);
    }

    static bool endTogether(const Sightline& a, const Sightline& b) { return a.cell == b.cell && a.route == b.route; }

    [[gnu::flatten, gnu::noinline]] Sightline follow(int column) {
        const Ray<Fixed> ray = projection_.ray(column);
        Sightline end;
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
    int width_;
    OpenRows open_;
};

}  // namespace

Rect cellsInView(const TileMap& map, const Camera& camera, Size view, Fixed highest) {
    if (rectOf(view).empty()) return {};
    const Camera inside = keptInside(camera, map.tiles.size());
    Cell northWest = cellAt(inside.position);
    Cell southEast = northWest;
    Sightlines(map, inside, view, highest).bisect([&](int, int, const Sightline& leftEnd, const Sightline& rightEnd) {
        for (const Cell cell : {leftEnd.cell, rightEnd.cell}) {
            northWest = {std::min(northWest.x, cell.x), std::min(northWest.y, cell.y)};
            southEast = {std::max(southEast.x, cell.x), std::max(southEast.y, cell.y)};
        }
    });
    const Cell size = southEast - northWest + Cell{1, 1};
    return {northWest.x, northWest.y, size.x, size.y};
}

void findDepthsInView(const TileMap& map, const Camera& camera, Size view, Fixed highest, std::span<Fixed> depths) {
    Sightlines(map, keptInside(camera, map.tiles.size()), view, highest)
        .bisect([&](int left, int right, const Sightline& leftEnd, const Sightline& rightEnd) {
            std::fill(&depths[left], &depths[right] + 1, std::max(leftEnd.depth, rightEnd.depth));
        });
}

}  // namespace castellan
