#include "engine/render/cast_strip.hpp"

#include "engine/render/cast_movers.hpp"

namespace castellan {
namespace {

/// Below this many cells, stepping is quicker.
constexpr int kShortestLeap = 6;

constexpr Gap gapIn(const Tile& tile) {
    return {tile.floor, tile.ceilingOrSky()};
}

constexpr Gap gapOver(Fixed top) {
    return {top, kSkyHeight, true};
}

constexpr bool hasTop(const Tile& tile) {
    return tile.shape == Shape::Wall || !tile.openToSky;
}

/// Whether rays go on into a tile with no change above or below them.
constexpr bool continuesInto(Gap gap, const Tile& tile) {
    return gap.outdoors ? hasTop(tile) && tile.top == gap.floor : tile.shape != Shape::Wall && gapIn(tile) == gap;
}

/// Follows the rays of one quadrant. Where a wedge meets a change, the planes that end there and then the upright faces
/// take their rows from the window.
template <class Real>
class BeamCaster {
public:
    BeamCaster(const CastJob& job, const Fan<Real>& fan, Cell heading, Strip& strip)
        : window_(job, fan, strip),
          job_(job),
          scene_(job.scene),
          map_(job.scene.map),
          quadrant_(fan, job.eye, heading),
          strip_(strip) {}

    /// A wall that the eye is inside is left out.
    void castAll(ColumnSet columns) {
        const Tile& home = map_[cellAt(job_.eye)];
        follow({{}, columns, hasTop(home) && job_.horizon.eye > home.top ? gapOver(home.top) : gapIn(home)});
        while (!strip_.beams.waiting.empty()) {
            window_.open(strip_.beams.waiting.back().window);
            const Wedge wedge = strip_.beams.waiting.back().wedge;
            strip_.beams.waiting.pop_back();
            follow(wedge);
        }
    }

private:
    [[gnu::flatten, gnu::noinline]] void follow(const Wedge& start) {
        Wavefront* front = strip_.beams.fronts.data();
        front->clear();
        next_ = front + 1;
        for (front->add(start.steps, start.columns, start.gap); !front->wedges().empty(); std::swap(front, next_)) {
            next_->clear();
            for (const Wedge& wedge : front->wedges()) advance(wedge);
        }
    }

    void advance(const Wedge& wedge) {
        const Cell steps{wedge.steps.x, wedge.steps.y};
        const Tile& tile = map_[quadrant_.cellAfter(steps)];
        if (tile.clearance >= kShortestLeap) return leap(wedge, tile.clearance);
        const bool hasMover = tile.shape == Shape::Panel || tile.shape == Shape::Block;
        const ColumnSet columns = hasMover && !wedge.gap.outdoors ? passMover(wedge) : wedge.columns;
        const ColumnSet acrossX = columns & quadrant_.leavingAcrossX(steps);
        const ColumnSet acrossY = columns ^ acrossX;
        const bool xIsLeft = quadrant_.heading().x == quadrant_.heading().y;
        for (const bool isX : {xIsLeft, !xIsLeft}) {
            const ColumnSet leaving = isX ? acrossX : acrossY;
            if (leaving == 0) continue;
            const Cell onward{steps.x + static_cast<int>(isX), steps.y + static_cast<int>(!isX)};
            if (continuesInto(wedge.gap, map_[quadrant_.cellAfter(onward)])) {
                next_->add(onward, leaving, wedge.gap);
            } else {
                meetChange(onward, leaving, wedge.gap, isX ? quadrant_.exitX(steps) : quadrant_.exitY(steps));
            }
        }
    }

    [[gnu::noinline]] void leap(const Wedge& wedge, int stepCount) {
        quadrant_.leap(wedge, stepCount, [&](Cell steps, ColumnSet columns) { next_->add(steps, columns, wedge.gap); });
    }

    /// For rays that are leaving `gap` for the cell after `steps`.
    [[gnu::noinline, gnu::flatten]] void meetChange(Cell steps, ColumnSet columns, const Gap& gap, Boundary boundary) {
        const Cell cell = quadrant_.cellAfter(steps);
        noteReached(cell);
        if (!grown(map_.bounds(), 1).contains(cell)) {
            window_.addSkyAbove(window_.endPlanes(columns, gap, boundary), boundary, kBelowTheFrame);
            return;
        }
        const Tile& tile = map_[cell];
        const Facade facade = facadeOf(boundary, {cell.x, cell.y}, cell + stepOf(boundary.face), gap);
        const bool isWall = tile.shape == Shape::Wall;
        const bool onlyAirIsOnTop = isWall || (!tile.openToSky && tile.ceiling <= gap.floor);
        const Gap beyond = !onlyAirIsOnTop             ? gapIn(tile)
                           : map_.tiles.contains(cell) ? gapOver(tile.top)
                                                       : gapOver(highestCeilingAround(map_, cell));

        const bool floorEnds = onlyAirIsOnTop || gap.outdoors || beyond.floor != gap.floor;
        const bool ceilingEnds = beyond.ceiling != gap.ceiling || beyond.floor >= gap.ceiling;
        if (floorEnds) columns = window_.endFloor(columns, gap, boundary);
        if (ceilingEnds) columns = window_.endCeiling(columns, gap, boundary);

        const int side = scene_.sideOf(tile.material, boundary.face);
        const Band riser{side, gap.floor, beyond.floor};
        const Band lintel{side, beyond.ceiling, std::min(tile.top, gap.ceiling)};
        columns = isWall ? window_.addWall(columns, gap, facade, tile, beyond.floor)
                         : window_.addBand(columns, gap, facade, riser);
        if (columns != 0 && beyond.ceiling < gap.ceiling) {
            if (tile.top < gap.ceiling) columns = partOverRoof({steps, columns, gapOver(tile.top)}, boundary);
            columns = window_.addLintel(columns, facade, lintel);
        }
        if (columns != 0 && beyond.ceiling == kSkyHeight)
            columns = window_.addSkyAbove(columns, boundary, window_.rowsOf(boundary, highestAhead(cell)));
        if (columns != 0) next_->add(steps, columns, beyond);
    }

    /// Nothing from this cell on shows above it.
    Fixed highestAhead(Cell cell) const {
        return std::max({map_.highestAhead(cell, quadrant_.heading()), job_.horizon.eye, job_.highestThing});
    }

    /// Rays that see both under a roof and over it go on as two beams.
    ColumnSet partOverRoof(Wedge over, Boundary boundary) {
        Beam& beam = strip_.beams.waiting.emplace_back();
        const Cut cut = window_.partAbove(over.columns, boundary, over.gap.floor, beam.window);
        beam.wedge = {over.steps, cut.taken, over.gap};
        if (cut.taken == 0) strip_.beams.waiting.pop_back();
        return cut.remaining;
    }

    /// Gives the columns that go on.
    [[gnu::noinline, gnu::flatten]] ColumnSet passMover(const Wedge& wedge) {
        const Cell cell = quadrant_.cellAfter(wedge.steps);
        noteReached(cell);
        const MoverCaster<Real> movers{job_, quadrant_, window_, cell, wedge.gap};
        return map_[cell].shape == Shape::Panel ? movers.passPanel(wedge.columns) : movers.passBlock(wedge.columns);
    }

    void noteReached(Cell cell) {
        strip_.northWest = {std::min(strip_.northWest.x, cell.x), std::min(strip_.northWest.y, cell.y)};
        strip_.southEast = {std::max(strip_.southEast.x, cell.x), std::max(strip_.southEast.y, cell.y)};
    }

    Window<Real> window_;
    const CastJob& job_;
    const Scene& scene_;
    const TileMap& map_;
    const Quadrant<Real> quadrant_;
    Strip& strip_;
    Wavefront* next_ = nullptr;
};

}  // namespace

template <class Real>
void castStrip(const CastJob& job, const Fan<Real>& fan, Strip& strip) {
    strip.walls.clear();
    strip.planes.clear();
    strip.sky.clear();
    strip.grates.clear();
    const ColumnSet westward = fan.closingOn(Face::West).whereNegative();
    const ColumnSet northward = fan.closingOn(Face::North).whereNegative();
    for (const Cell heading : {Cell{1, 1}, Cell{-1, 1}, Cell{-1, -1}, Cell{1, -1}}) {
        const ColumnSet columns =
            strip.columns & (heading.x < 0 ? westward : ~westward) & (heading.y < 0 ? northward : ~northward);
        if (columns != 0) BeamCaster<Real>(job, fan, heading, strip).castAll(columns);
    }
}

template void castStrip(const CastJob&, const Fan<float>&, Strip&);
template void castStrip(const CastJob&, const Fan<Fixed>&, Strip&);

}  // namespace castellan
