#include "engine/render/cast_strip.hpp"

#include "engine/render/wedge_caster.hpp"

namespace castellan {
namespace {

/// Only the rays that bisect their way to the edge of a face walk the grid. Those between two with the same route
/// follow it.
template <class Real>
class StripCaster {
public:
    StripCaster(const FrameJob& job, const Projection<Real>& projection, Routes<Real>& routes, Strip& strip)
        : job_(job),
          projection_(projection),
          routes_(routes),
          strip_(strip),
          column_(job, projection, strip),
          wedge_(job, projection, strip, routes.columns) {}

    void castAll() {
        const int index = strip_.left / kStripWidth;
        RayRoute<Real>& before = routes_.ends[index % 2];
        RayRoute<Real>& after = routes_.ends[1 - index % 2];
        if (std::exchange(routes_.castUpTo, strip_.left + strip_.width) != strip_.left) walkColumnBefore(before);
        if (strip_.anyGrates) strip_.grates.counts.fill(0);
        strip_.anyGrates = strip_.anySky = false;
        strip_.rooms = 0;
        const int last = strip_.width - 1;
        walk(last, after);
        castBetween(-1, before, last, after, routes_.halvings.data());
        wedge_.addPlanesOfRooms();
    }

private:
    /// For its route alone. What it shows goes into the strip's first column, which is then cast afresh.
    void walkColumnBefore(RayRoute<Real>& route) {
        --strip_.left;
        walk(0, route);
        ++strip_.left;
    }

    void castBetween(int left, const RayRoute<Real>& leftRoute, int right, const RayRoute<Real>& rightRoute,
                     RayRoute<Real>* spare) {
        if (right - left < 2) return;
        if (const std::optional<int> fork = forkBetween(left, leftRoute, right, rightRoute)) {
            followAll(left + 1, *fork, leftRoute, *spare);
            followAll(*fork, right, rightRoute, *spare);
            return;
        }
        const int middle = (left + right) / 2;
        walk(middle, *spare);
        castBetween(left, leftRoute, middle, *spare, spare + 1);
        castBetween(middle, *spare, right, rightRoute, spare + 1);
    }

    /// The first column that takes the right route, if all between take one or the other. They do if the routes are
    /// the same, or differ only in passing one boundary, less than a cell apart, on either side of a cell's corner.
    std::optional<int> forkBetween(int left, const RayRoute<Real>& leftRoute, int right,
                                   const RayRoute<Real>& rightRoute) const {
        const int length = leftRoute.length;
        if (length != rightRoute.length || length > leftRoute.kLongest) return std::nullopt;
        const int index = leftRoute.mismatch(rightRoute, 0);
        if (index == length) return right;
        const Boundary<Real>& a = leftRoute.stops[index].boundary;
        const Boundary<Real>& b = rightRoute.stops[index].boundary;
        const bool inLine =
            a.kind == BoundaryKind::Edge && b.kind == a.kind && b.face == a.face && b.distance == a.distance;
        if (!inLine || a.beyond != b.beyond || a.wayPastPanel != b.wayPastPanel ||
            leftRoute.mismatch(rightRoute, index + 1) < length)
            return std::nullopt;
        const auto shareAt = [&](int column) {
            const Vec2<Real> direction = projection_.ray(strip_.left + column).direction;
            return a.shareAlong(direction, a.depthAlong(direction));
        };
        const Real width = shareAt(right) - shareAt(left);
        if (abs(width) >= Real(1)) return std::nullopt;
        while (right - left > 1) {
            const int middle = (left + right) / 2;
            const bool pastCorner = width > Real(0) ? shareAt(middle) >= Real(1) : shareAt(middle) < Real(0);
            (pastCorner ? right : left) = middle;
        }
        return right;
    }

    void followAll(int first, int end, const RayRoute<Real>& route, RayRoute<Real>& spare) {
        if (first == end) return;
        if (route.isDirect) {
            const auto& wall = route.stops[route.length - 1];
            return wedge_.followToWall(first, end, wall.boundary, wall.bands);
        }
        if (route.seesRoof) {
            for (int column = first; column < end; ++column) {
                if (!follow(column, route)) walk(column, spare);
            }
            return;
        }
        ColumnSet unfinished = wedge_.follow(first, end, route);
        if (route.isOneRoom) strip_.rooms |= columnsFrom(first, end) & ~unfinished;
        for (; unfinished != 0; unfinished &= unfinished - 1) walk(std::countr_zero(unfinished), spare);
    }

    [[gnu::flatten, gnu::noinline]] void walk(int column, RayRoute<Real>& route) {
        route.length = 0;
        route.seesRoof = job_.aroundEye.top < job_.horizon.eye;
        bool outdoors = !job_.aroundEye.isRoofed();
        route.isOneRoom = true;
        bool begun = route.isDirect = false;
        const Ray<Real> ray = projection_.ray(strip_.left + column);
        Section before = job_.aroundEye;
        traceBoundaries(job_.scene.map, ray, job_.horizon.eye, before, [&](const Boundary<Real>& boundary) {
            auto& [kept, bands, changes] = route.stops[std::min(route.length++, route.kLongest)];
            changes = boundary.kind != BoundaryKind::Edge || boundary.beyond != before;
            if (changes)
                findBands(job_.scene, boundary.cell, boundary.face, boundary.kind, before, boundary.beyond, bands);
            kept = boundary;
            if (!changes) return true;
            if (!std::exchange(begun, true)) {
                route.isDirect = boundary.endsFloor && boundary.endsCeiling && fillsRoom(bands);
                if (route.isDirect) {
                    wedge_.followToWall(column, column + 1, boundary, bands);
                    return false;
                }
                column_.begin(column);
            }
            route.seesRoof |= outdoors && boundary.beyond.isRoofed();
            outdoors |= !boundary.beyond.isRoofed();
            before = boundary.beyond;
            const bool goesOn = column_.pass(boundary, bands);
            if (boundary.kind != BoundaryKind::Grate) route.isOneRoom &= !goesOn && fillsRoom(bands);
            return goesOn;
        });
        if (route.isOneRoom && strip_.walls.counts[column] == 1) strip_.rooms |= ColumnSet{1} << column;
    }

    /// Whether it is one texture, not repeated, from the floor to the ceiling of the eye's cell.
    bool fillsRoom(const Bands& bands) const {
        const Section& room = job_.aroundEye;
        const Band& band = bands.all[0];
        return bands.count == 1 && band.low == room.floor && band.high == room.ceiling && band.high - band.low <= 1 &&
               fraction(band.anchor - band.high) == 0 && job_.horizon.eye < room.ceiling;
    }

    /// False if the route ends too soon for this column, as rounding may have it.
    [[gnu::flatten, gnu::noinline]] bool follow(int column, const RayRoute<Real>& route) {
        column_.begin(column);
        for (const auto& [boundary, bands, changes] : std::span(route.stops).first(route.length)) {
            if (changes && !column_.pass(boundary, bands)) return true;
        }
        return false;
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    Routes<Real>& routes_;
    Strip& strip_;
    ColumnCaster<Real> column_;
    WedgeCaster<Real> wedge_;
};

}  // namespace

template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Routes<Real>& routes, Strip& strip) {
    StripCaster<Real>(job, projection, routes, strip).castAll();
}

template void castStrip(const FrameJob&, const Projection<float>&, Routes<float>&, Strip&);
template void castStrip(const FrameJob&, const Projection<Fixed>&, Routes<Fixed>&, Strip&);

}  // namespace castellan
