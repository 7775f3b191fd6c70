#pragma once

#include "engine/render/bands.hpp"
#include "engine/render/passes.hpp"

namespace castellan {

template <class Real>
int textureColumn(Real across, int textureWidth) {
    return std::min(wholePartOf(across * textureWidth), textureWidth - 1);
}

/// The texels of a band under some of its rows. They start within the texture, and may run past its end.
inline Span texelsOf(const Band& band, RowRange rows, const Horizon& horizon, Fixed64 cellsPerPixel) {
    const auto toTexels = [texelCount = std::uint64_t(band.texture->height)](Fixed64 cells) {
        return static_cast<std::uint32_t>(static_cast<std::uint32_t>(cells) * texelCount >>
                                          (kFixed64Bits - kTexelBits));
    };
    const Fixed64 belowTop = std::max<Fixed64>(toFixed64(band.high) - horizon.heightAt(rows.first, cellsPerPixel), 0);
    return {rows.first, rows.end, toTexels(belowTop + toFixed64(band.anchor - band.high)), toTexels(cellsPerPixel)};
}

/// Sets the shade of a wall that has its depth, and how that fades with height.
inline void lightWall(const Lights& lights, Cell litFrom, Position position, const Band& band, Fixed64 cellsPerPixel,
                      WallColumn& wall) {
    const Fog fog = lights.fogAt(wall.depth);
    const int light = band.outdoors ? lights.outdoors : lights.lightAt(litFrom, position);
    wall.shade = shadeOf(light, fog);
    if (band.outdoors || lights.uniform || lights.falloffs.values().empty()) return;
    const Cell cell = lights.cellNearest(litFrom);
    const Falloff& falloff = lights.falloffs[cell];
    if ((band.low >= falloff.low && band.high <= falloff.high) || falloff.ambient == lights.cells[cell]) return;
    wall.fade = {&falloff, fog, light, lightAcross(falloff.ambient, cell, position), cellsPerPixel};
}

/// Works out what one column shows, from the boundaries that its ray passes, nearest first. At each, the planes that
/// lead up to it and then its upright faces take whichever of their rows are still open.
template <class Real>
class ColumnCaster {
public:
    ColumnCaster(const FrameJob& job, const Projection<Real>& projection, Strip& strip)
        : job_(job), horizon_(job.horizon), projection_(projection), strip_(strip) {}

    void begin(int column) {
        column_ = column;
        ray_ = projection_.ray(strip_.left + column);
        section_ = job_.aroundEye;
        depth_ = projection_.nearest();
        scale_ = kNoScale;
        floorRun_ = ceilingRun_ = {};
        open_.reset({0, horizon_.rowCount});
        strip_.walls.counts[column] = strip_.planes.counts[column] = strip_.grates.counts[column] = 0;
        strip_.hiddenFrom[column] = 0;
    }

    /// False once nothing beyond can matter.
    bool pass(const Boundary<Real>& boundary, const Bands& bands) {
        depth_ = std::max(depth_, boundary.depthAlong(ray_.direction));
        const PixelsPerCell scale = projection_.pixelsPerCell(depth_);
        if (scale_ == kNoScale) strip_.clearTo[column_] = toFixed(depth_);
        addPlanesUpTo(scale);
        scale_ = scale;
        section_ = boundary.beyond;
        if (bands.count > 0) addFaces(boundary, bands);
        if (boundary.endsFloor) endRun(floorRun_, PlaneKind::Floor);
        if (boundary.endsCeiling) endRun(ceilingRun_, PlaneKind::Ceiling);
        if (!open_.empty()) addSky(boundary);
        // A tall figure shows through its own ceiling, so that must be followed to its end.
        if (!open_.empty() || floorRun_.shows() || ceilingRun_.shows()) return true;
        strip_.hiddenFrom[column_] = std::max(strip_.hiddenFrom[column_], toFixed(depth_));
        return false;
    }

private:
    static constexpr PixelsPerCell kNoScale = -1;

    /// The ranks of the planes that show the floor or ceiling that the ray is now passing.
    struct Run {
        int first = -1;
        int latest = -1;

        bool shows() const { return first >= 0; }
    };

    void addPlanesUpTo(PixelsPerCell scale) {
        const auto rowBefore = [&](Fixed z, int atEye) {
            return scale_ == kNoScale ? atEye : horizon_.rowOf(z, scale_);
        };
        const Fixed eye = horizon_.eye;
        if (section_.top < eye) {
            addPlane({horizon_.rowOf(section_.top, scale), rowBefore(section_.top, horizon_.rowCount)}, PlaneKind::Roof,
                     section_.top);
        }
        if (section_.floor < eye) {
            const RowRange rows{horizon_.rowOf(section_.floor, scale), horizon_.rowCount};
            section_.isWall ? addPlane(rows, PlaneKind::Roof, section_.floor)
                            : extendRun(floorRun_, rows, PlaneKind::Floor, section_.floor);
        }
        if (section_.isRoofed() && section_.ceiling > eye) {
            extendRun(ceilingRun_, {rowBefore(section_.ceiling, 0), horizon_.rowOf(section_.ceiling, scale)},
                      PlaneKind::Ceiling, section_.ceiling);
        }
    }

    void addPlane(RowRange rows, PlaneKind kind, Fixed height) {
        open_.cover(rows, [&](RowRange part) { strip_.planes.add(column_) = {part, kind, height}; });
    }

    void extendRun(Run& run, RowRange rows, PlaneKind kind, Fixed height) {
        open_.cover(rows, [&](RowRange part) {
            if (run.shows()) {
                RowRange& latest = strip_.planes.at(column_, run.latest).rows;
                if (latest.first == part.end || latest.end == part.first) {
                    latest = {std::min(latest.first, part.first), std::max(latest.end, part.end)};
                    return;
                }
            }
            run.latest = strip_.planes.counts[column_];
            if (!run.shows()) run.first = run.latest;
            strip_.planes.add(column_) = {part, kind, height};
        });
    }

    void endRun(Run& run, PlaneKind kind) {
        for (int rank = std::max(run.first, 0); rank <= run.latest; ++rank) {
            PlaneColumn& plane = strip_.planes.at(column_, rank);
            if (plane.kind == kind) plane.runEnd = toFixed(depth_);
        }
        run = {};
    }

    void addFaces(const Boundary<Real>& boundary, const Bands& bands) {
        const Real across = boundary.across(ray_.direction, depth_);
        for (const Band& band : bands.span()) {
            const RowRange rows{horizon_.rowOf(band.high, scale_), horizon_.rowOf(band.low, scale_)};
            if (boundary.kind != BoundaryKind::Grate) {
                open_.cover(rows,
                            [&](RowRange part) { setWall(strip_.walls.add(column_), band, bands, across, part); });
                continue;
            }
            for (const RowRange open : open_.ranges()) {
                const RowRange part{std::max(rows.first, open.first), std::min(rows.end, open.end)};
                if (part.first >= part.end || strip_.grates.counts[column_] == Strip::kMostGrates) continue;
                setWall(strip_.grates.add(column_), band, bands, across, part);
                strip_.anyGrates = true;
            }
        }
    }

    void setWall(WallColumn& wall, const Band& band, const Bands& bands, Real across, RowRange rows) const {
        const Lights& lights = job_.scene.lights;
        const Fixed64 cellsPerPixel = projection_.cellsPerPixel(depth_);
        wall.texture = band.texture;
        wall.u = textureColumn(across, band.texture->width);
        wall.depth = toFixed(depth_);
        wall.rows = texelsOf(band, rows, horizon_, cellsPerPixel);
        wall.fade.falloff = nullptr;
        wall.shade = kFullShade;
        if (!lights.flat) lightWall(lights, bands.litFrom, toPosition(ray_.at(depth_)), band, cellsPerPixel, wall);
    }

    /// It takes the rows in which nothing ahead is high enough to show.
    void addSky(const Boundary<Real>& boundary) {
        const int skyline = boundary.kind == BoundaryKind::Void
                                ? horizon_.rowCount
                                : horizon_.skyline(job_.scene.map.highestAhead(boundary.cell, ray_.direction), scale_);
        open_.coverAllAbove(skyline, [&](RowRange rows) { strip_.addSky(column_, rows); });
    }

    const FrameJob& job_;
    const Horizon horizon_;
    const Projection<Real>& projection_;
    Strip& strip_;
    int column_ = 0;
    Ray<Real> ray_;
    Section section_;
    Real depth_{};  ///< Of the latest boundary, as is the scale.
    PixelsPerCell scale_ = kNoScale;
    Run floorRun_;
    Run ceilingRun_;
    OpenRows open_;
};

}  // namespace castellan
