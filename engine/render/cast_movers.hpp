#pragma once

#include "engine/render/quadrant.hpp"
#include "engine/render/window.hpp"

namespace castellan {

/// What rays meet inside a cell: a door, a grate or a pushwall. Each method gives the columns that go on.
template <class Real>
struct MoverCaster {
    const CastJob& job;
    const Quadrant<Real>& quadrant;
    Window<Real>& window;
    Cell cell;
    Gap gap;

    ColumnSet passPanel(ColumnSet columns) const {
        const Tile& tile = job.scene.map[cell];
        const SlidingPanel& panel = job.scene.map.panels[tile.mover];
        if (panel.openness >= 1) return columns;
        const auto onPanel = [&](Fixed along) {
            return Position{cell.x, cell.y} + (panel.runsNorthSouth ? Position{kHalf, along} : Position{along, kHalf});
        };
        const Footprint footprint = quadrant.footprintOf(onPanel(panel.openness), onPanel(1));
        const ColumnSet meeting = columns & quadrant.passingThrough(footprint);
        if (meeting == 0) return columns;

        const Boundary boundary = panel.runsNorthSouth ? footprint.nearX : footprint.nearY;
        Facade facade = facadeOf(boundary, onPanel(panel.openness), cell, gap);
        facade.growsLeftward = false;  // Its texture is fixed to it.
        const Band band{job.scene.textureOf(tile.material, boundary.face), tile.floor, tile.ceiling, tile.floor};
        if (tile.blocksSight)
            return (columns ^ meeting) | window.addBand(window.endPlanes(meeting, gap, boundary), gap, facade, band);
        if (band.low < band.high) window.addGrate(meeting, facade, band);
        return columns;
    }

    /// The part of it that is in this cell. One that the eye is inside is left out.
    ColumnSet passBlock(ColumnSet columns) const {
        const Tile& tile = job.scene.map[cell];
        const SlidingBlock& block = job.scene.map.blocks[tile.mover];
        if (cellAt(job.eye - block.corner) == Cell{} && job.horizon.eye < block.top) return columns;
        const Footprint footprint = quadrant.footprintOf(
            {std::max<Fixed>(block.corner.x, cell.x), std::max<Fixed>(block.corner.y, cell.y)},
            {std::min<Fixed>(block.corner.x, cell.x) + 1, std::min<Fixed>(block.corner.y, cell.y) + 1});
        const ColumnSet meeting = columns & quadrant.passingThrough(footprint);

        const auto meetSide = [&](ColumnSet some, Boundary side) {
            if (side.distance <= 0) return some;
            return window.addMasonry(window.endPlanes(some, gap, side), gap, facadeOf(side, block.corner, cell, gap),
                                     block.material, tile.floor, block.top);
        };
        const ColumnSet inByY = meeting & quadrant.crossingXFirst(footprint.nearX, footprint.nearY);
        const ColumnSet over = meetSide(inByY, footprint.nearY) | meetSide(meeting ^ inByY, footprint.nearX);
        const ColumnSet outByX = over & quadrant.crossingXFirst(footprint.farX, footprint.farY);
        const int texture = job.scene.materials[block.material].floor;
        const Gap onTop{block.top, gap.ceiling};
        return (columns ^ meeting) | window.endFloor(outByX, onTop, footprint.farX, texture) |
               window.endFloor(over ^ outByX, onTop, footprint.farY, texture);
    }
};

}  // namespace castellan
