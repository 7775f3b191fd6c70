#pragma once

#include "engine/render/cast_strip.hpp"

namespace castellan {

/// The rows through which a beam may still show something: one range in each column, which each surface eats into
/// from the top or the bottom. What it takes goes into the strip. A ColumnSet that a method gives is those that still
/// have rows.
template <class Real>
class Window {
public:
    Window(const CastJob& job, const Fan<Real>& fan, Strip& strip) : job_(job), fan_(fan), strip_(strip) {
        rows_.fill({0, job.horizon.rowCount});
    }

    void open(const Outline& rows) { rows_ = rows; }

    // A floor or ceiling takes its rows only where it ends, so a tall figure can show through its own.

    ColumnSet endFloor(ColumnSet columns, Gap gap, Boundary boundary, int texture = kTextureOfCell) {
        if (gap.floor >= job_.horizon.eye) return columns;
        return take(job_.kernels.cutBottom, columns, boundary, gap.floor,
                    gap.outdoors ? PlaneKind::Roof : PlaneKind::Floor, texture);
    }

    ColumnSet endCeiling(ColumnSet columns, Gap gap, Boundary boundary) {
        if (gap.ceiling == kSkyHeight || gap.ceiling <= job_.horizon.eye) return columns;
        return take(job_.kernels.cutTop, columns, boundary, gap.ceiling, PlaneKind::Ceiling, kTextureOfCell);
    }

    ColumnSet endPlanes(ColumnSet columns, Gap gap, Boundary boundary) {
        return endCeiling(endFloor(columns, gap, boundary), gap, boundary);
    }

    /// As much of it as is in the gap. Bands are added from the lowest up, and one that reaches the ceiling takes all
    /// that remains, so the ceiling must have been ended.
    ColumnSet addBand(ColumnSet columns, Gap gap, const Facade& facade, Band band) {
        band.low = std::max(band.low, gap.floor);
        band.high = std::min(band.high, gap.ceiling);
        if (columns == 0 || band.low >= band.high) return columns;
        const RowLine top = band.high == gap.ceiling ? kAboveTheFrame : rowsOf(facade.boundary, band.high);
        return take(job_.kernels.cutBottom, columns, top, facade, band);
    }

    /// A door's jamb takes the place of the wall beside it.
    ColumnSet addWall(ColumnSet columns, Gap gap, const Facade& facade, const Tile& wall, Fixed top) {
        const Face face = facade.boundary.face;
        const Tile& inFront = job_.scene.map[facade.litFrom];
        if (inFront.isDoor && !gap.outdoors &&
            job_.scene.map.panels[inFront.mover].runsNorthSouth != looksEastOrWest(face)) {
            columns = addBand(columns, gap, facade,
                              {job_.scene.sideOf(inFront.material, face), inFront.floor, inFront.ceiling, wall.floor});
            gap.floor = inFront.ceiling;
        }
        return addMasonry(columns, gap, facade, wall.material, wall.floor, top);
    }

    /// Its own texture is on its first cell of height only.
    ColumnSet addMasonry(ColumnSet columns, Gap gap, const Facade& facade, int material, Fixed floor, Fixed top) {
        const int own = job_.scene.textureOf(material, facade.boundary.face);
        const int side = job_.scene.sideOf(material, facade.boundary.face);
        if (own == side) return addBand(columns, gap, facade, {side, gap.floor, top, floor});
        columns = addBand(columns, gap, facade, {side, gap.floor, std::min(floor, top), floor});
        columns = addBand(columns, gap, facade, {own, floor, std::min(floor + 1, top), floor});
        return addBand(columns, gap, facade, {side, floor + 1, top, floor});
    }

    ColumnSet addLintel(ColumnSet columns, const Facade& facade, const Band& band) {
        if (columns == 0) return 0;
        return take(job_.kernels.cutTop, columns, rowsOf(facade.boundary, band.low), facade, band);
    }

    /// It takes no rows.
    void addGrate(ColumnSet columns, const Facade& facade, const Band& band) {
        Outline under;
        WallPatch& grate = strip_.grates.next();
        columns = job_.kernels.cutTop(rows_, columns, rowsOf(facade.boundary, band.high), grate.rows, under).remaining;
        columns = job_.kernels.cutTop(under, columns, rowsOf(facade.boundary, band.low), grate.rows, under).taken;
        ColumnSet noted = 0;
        forEachColumn(columns, [&](int column) {
            if (grateCounts_[column] == Strip::kMostGrates) return;
            ++grateCounts_[column];
            noted |= onlyColumn(column);
        });
        keep(strip_.grates, grate, noted, facade, band);
    }

    /// Parts off the rows above a height, for another beam.
    Cut partAbove(ColumnSet columns, Boundary boundary, Fixed z, Outline& above) {
        return job_.kernels.cutTop(rows_, columns, rowsOf(boundary, z), above, rows_);
    }

    /// Takes the columns whose rows are all above a line.
    ColumnSet addSkyAbove(ColumnSet columns, Boundary boundary, RowLine skyline) {
        Outline under;
        Patch& sky = strip_.sky.next();
        const ColumnSet remaining = job_.kernels.cutTop(rows_, columns, skyline, sky.rows, under).remaining;
        sky.columns = columns ^ remaining;
        sky.boundary = boundary;
        if (sky.columns != 0) strip_.sky.keepNext();
        return remaining;
    }

    RowLine rowsOf(Boundary boundary, Fixed z) const { return fan_.rowsOf(boundary, z, job_.horizon); }

private:
    using Cutter = decltype(Kernels::cutTop);

    ColumnSet take(Cutter cutter, ColumnSet columns, Boundary boundary, Fixed z, PlaneKind kind, int texture) {
        if (columns == 0) return 0;
        PlanePatch& plane = strip_.planes.next();
        const Cut cut = cutter(rows_, columns, rowsOf(boundary, z), plane.rows, rows_);
        plane.columns = cut.taken;
        plane.boundary = boundary;
        plane.kind = kind;
        plane.height = z;
        plane.texture = texture;
        if (cut.taken != 0) strip_.planes.keepNext();
        return cut.remaining;
    }

    ColumnSet take(Cutter cutter, ColumnSet columns, RowLine line, const Facade& facade, const Band& band) {
        WallPatch& wall = strip_.walls.next();
        const Cut cut = cutter(rows_, columns, line, wall.rows, rows_);
        keep(strip_.walls, wall, cut.taken, facade, band);
        return cut.remaining;
    }

    static void keep(Patches<WallPatch>& walls, WallPatch& wall, ColumnSet columns, const Facade& facade,
                     const Band& band) {
        if (columns == 0) return;
        wall.columns = columns;
        wall.boundary = facade.boundary;
        wall.facade = facade;
        wall.band = band;
        walls.keepNext();
    }

    Outline rows_;
    const CastJob& job_;
    const Fan<Real>& fan_;
    Strip& strip_;
    std::array<std::uint8_t, kStripWidth> grateCounts_{};
};

}  // namespace castellan
