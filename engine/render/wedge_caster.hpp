#pragma once

#include "engine/render/cast_strip.hpp"
#include "engine/render/column_caster.hpp"

namespace castellan {

/// Does what ColumnCaster does, for neighbouring columns that share a route on which no roof is seen from outside.
/// Their open rows are then one range, which each surface eats into from the top or the bottom. It takes one surface at
/// a time for all the columns, in short loops with nothing left to decide, so the processor works on several at once.
template <class Real>
class WedgeCaster {
public:
    WedgeCaster(const FrameJob& job, const Projection<Real>& projection, Strip& strip, WedgeColumns<Real>& columns)
        : job_(job), projection_(projection), strip_(strip), at_(columns) {}

    /// Gives a bit for each column for which the route ends too soon, as rounding may have it.
    [[gnu::flatten, gnu::noinline]] ColumnSet follow(int first, int end, const RayRoute<Real>& route) {
        first_ = first;
        end_ = end;
        walls_ = planes_ = grates_ = 0;
        forEachColumn([&, projection = projection_, left = strip_.left, height = job_.view.height](int i) {
            at_.directions[i] = projection.ray(left + i).direction;
            at_.depths[i] = projection.nearest();
            at_.open[i] = {0, height};
        });
        Section section = job_.aroundEye;
        bool isFirst = true;
        for (const auto& [boundary, bands, changes] : std::span(route.stops).first(route.length)) {
            if (!changes) continue;
            reach(boundary);
            if (std::exchange(isFirst, false))
                forEachColumn([&](int i) { strip_.clearTo[i] = toFixed(at_.depths[i]); });
            if (boundary.endsFloor && section.floor < job_.horizon.eye)
                addPlane<From::Bottom>(section.isWall ? PlaneKind::Roof : PlaneKind::Floor, section.floor);
            if (boundary.endsCeiling && section.isRoofed() && section.ceiling > job_.horizon.eye)
                addPlane<From::Top>(PlaneKind::Ceiling, section.ceiling);
            addFaces(boundary, bands, section);
            section = boundary.beyond;
        }
        return finish(route);
    }

    /// The commonest route of all: straight to a wall that fills the eye's room. See Strip::rooms.
    [[gnu::flatten, gnu::noinline]] void followToWall(int first, int end, const Boundary<Real>& boundary,
                                                      const Bands& bands) {
        first_ = first;
        end_ = end;
        looksEastOrWest(boundary.face) ? meetWall<true>(boundary, bands.all[0])
                                       : meetWall<false>(boundary, bands.all[0]);
        WallColumn* walls = &strip_.walls.at(0, 0);
        const ImageView texture = *bands.all[0].texture;
        const Band band{&texture, bands.all[0].low, bands.all[0].high, bands.all[0].high};
        forEachColumn([&, horizon = job_.horizon, projection = projection_](int i) {
            const PixelsPerCell scale = projection.pixelsPerCell(at_.depths[i]);
            at_.open[i] = {horizon.rowOf(band.high, scale), horizon.rowOf(band.low, scale)};
        });
        forEachColumn([&, horizon = job_.horizon, projection = projection_](int i) {
            walls[i].rows = texelsOf(band, at_.open[i], horizon, projection.cellsPerPixel(at_.depths[i]));
        });
        light(walls, bands, band);
        strip_.rooms |= columnsFrom(first, end);
        std::fill_n(&strip_.planes.counts[first], end - first, 0);
    }

    /// For the columns that followToWall cast, once the strip is done. Rooms can be drawn from their walls alone, if
    /// they are untextured or fill the strip; then their planes serve only to hide things.
    void addPlanesOfRooms() {
        const Scene& scene = job_.scene;
        const bool drawnWithout = isUntextured(scene) || strip_.rooms == columnsFrom(0, kStripWidth);
        if (drawnWithout && scene.sprites.empty() && scene.props.empty()) return;
        const Section room = job_.aroundEye;
        const int height = job_.view.height;
        const WallColumn* walls = &strip_.walls.at(0, 0);
        PlaneColumn* planes = &strip_.planes.at(0, 0);
        for (ColumnSet rest = strip_.rooms; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            if (strip_.planes.counts[i] > 0) continue;
            planes[i] = {{walls[i].rows.end, height}, PlaneKind::Floor, room.floor, walls[i].depth};
            planes[i + kStripWidth] = {{0, walls[i].rows.first}, PlaneKind::Ceiling, room.ceiling, walls[i].depth};
            strip_.planes.counts[i] = 2;
        }
    }

private:
    enum class From : std::uint8_t { Top, Bottom };

    template <class Visit>
    void forEachColumn(Visit visit) {
        for (int i = first_, end = end_; i < end; ++i) visit(i);
    }

    template <bool kEastOrWest>
    void meetWall(Boundary<Real> boundary, const Band& band) {
        if (looksEastOrWest(boundary.face) != kEastOrWest) __builtin_unreachable();
        forEachColumn([&, projection = projection_, left = strip_.left](int i) {
            const Vec2<Real> direction = projection.ray(left + i).direction;
            at_.depths[i] = boundary.depthAlong(direction);
            at_.directions[i] = direction;
        });
        forEachColumn([&, walls = &strip_.walls.at(0, 0), texture = band.texture, width = band.texture->width,
                       nearest = projection_.nearest()](int i) {
            const Real depth = at_.depths[i] = at_.depths[i] < nearest ? nearest : at_.depths[i];
            walls[i].texture = texture;
            walls[i].u = textureColumn(boundary.across(at_.directions[i], depth), width);
            walls[i].shade = kFullShade;
            walls[i].depth = strip_.clearTo[i] = strip_.hiddenFrom[i] = toFixed(depth);
            walls[i].fade.falloff = nullptr;
            strip_.walls.counts[i] = 1;
        });
    }

    void reach(const Boundary<Real>& given) {
        forEachColumn([&, boundary = given](int i) {
            at_.depths[i] = std::max(at_.depths[i], boundary.depthAlong(at_.directions[i]));
            at_.across[i] = boundary.across(at_.directions[i], at_.depths[i]);
        });
        forEachColumn(
            [&, projection = projection_](int i) { at_.scales[i] = projection.pixelsPerCell(at_.depths[i]); });
    }

    /// The open rows on one side of a height.
    template <From kFrom>
    RowRange take(const Horizon& horizon, Fixed z, int i) {
        RowRange& open = at_.open[i];
        const int row = horizon.rowWithin(open.first, open.end, z, at_.scales[i]);
        return kFrom == From::Top ? RowRange{std::exchange(open.first, row), row}
                                  : RowRange{row, std::exchange(open.end, row)};
    }

    template <From kFrom>
    void addPlane(PlaneKind kind, Fixed z) {
        forEachColumn([&, horizon = job_.horizon, planes = &strip_.planes.at(0, planes_++)](int i) {
            planes[i] = {take<kFrom>(horizon, z, i), kind, z, toFixed(at_.depths[i])};
        });
    }

    void addFaces(const Boundary<Real>& boundary, const Bands& bands, const Section& before) {
        const Horizon horizon = job_.horizon;
        Fixed risenTo = before.floor;
        for (const Band& band : bands.span()) {
            const Fixed low = band.low;
            const Fixed high = band.high;
            if (boundary.kind == BoundaryKind::Grate) {
                if (grates_ == Strip::kMostGrates) continue;
                strip_.anyGrates = true;
                addWalls(&strip_.grates.at(0, grates_++), bands, band, [&](int i) {
                    const auto rowOf = [&](Fixed z) {
                        return horizon.rowWithin(at_.open[i].first, at_.open[i].end, z, at_.scales[i]);
                    };
                    return RowRange{rowOf(high), rowOf(low)};
                });
                continue;
            }
            WallColumn* walls = &strip_.walls.at(0, walls_++);
            if (low > risenTo) {
                addWalls(walls, bands, band, [&](int i) { return take<From::Top>(horizon, low, i); });
            } else if ((risenTo = high) >= before.ceiling && boundary.endsCeiling) {
                addWalls(walls, bands, band, [&](int i) { return std::exchange(at_.open[i], {}); });
            } else {
                addWalls(walls, bands, band, [&](int i) { return take<From::Bottom>(horizon, high, i); });
            }
        }
    }

    template <class RowsOf>
    void addWalls(WallColumn* walls, const Bands& bands, const Band& given, RowsOf rowsOf) {
        const Projection<Real> projection = projection_;
        const ImageView texture = *given.texture;
        Band band = given;
        band.texture = &texture;
        forEachColumn([&, horizon = job_.horizon](int i) {
            walls[i].texture = given.texture;
            walls[i].u = textureColumn(at_.across[i], texture.width);
            walls[i].shade = kFullShade;
            walls[i].depth = toFixed(at_.depths[i]);
            walls[i].rows = texelsOf(band, rowsOf(i), horizon, projection.cellsPerPixel(at_.depths[i]));
            walls[i].fade.falloff = nullptr;
        });
        light(walls, bands, band);
    }

    void light(WallColumn* walls, const Bands& bands, const Band& band) {
        const Lights& lights = job_.scene.lights;
        if (lights.flat) return;
        if (lights.uniform || band.outdoors) {
            return forEachColumn([&, light = band.outdoors ? lights.outdoors : lights.lightAt({}, {})](int i) {
                walls[i].shade = shadeOf(light, lights.fogAt(walls[i].depth));
            });
        }
        forEachColumn([&, projection = projection_](int i) {
            lightWall(lights, bands.litFrom, toPosition(projection.ray(0).origin + at_.directions[i] * at_.depths[i]),
                      band, projection.cellsPerPixel(at_.depths[i]), walls[i]);
        });
    }

    /// What is still open is sky.
    ColumnSet finish(const RayRoute<Real>& route) {
        const Boundary<Real>& last = route.stops[route.length - 1].boundary;
        ColumnSet unfinished = 0;
        forEachColumn([&, walls = walls_, planes = planes_, grates = grates_](int i) {
            strip_.walls.counts[i] = walls;
            strip_.planes.counts[i] = planes;
            strip_.grates.counts[i] = grates;
            strip_.hiddenFrom[i] = toFixed(at_.depths[i]);
            if (at_.open[i].first == at_.open[i].end) return;
            const Fixed highest = job_.scene.map.highestAhead(last.cell, at_.directions[i]);
            if (last.kind == BoundaryKind::Void || at_.open[i].end <= job_.horizon.skyline(highest, at_.scales[i])) {
                strip_.addSky(i, at_.open[i]);
            } else {
                unfinished |= ColumnSet{1} << i;
            }
        });
        return unfinished;
    }

    const FrameJob& job_;
    const Projection<Real>& projection_;
    Strip& strip_;
    WedgeColumns<Real>& at_;
    int first_ = 0;
    int end_ = 0;
    int walls_ = 0;  ///< How many each column has so far.
    int planes_ = 0;
    int grates_ = 0;
};

}  // namespace castellan
