#pragma once

#include <array>
#include <vector>

#include "engine/render/lamps.hpp"

// Where one lamp's light falls: for lamps that are baked, and for those that are switched or move.
namespace castellan {

inline constexpr int kCornerCount = 4;

/// In the order of CornerLights.
using CornerLevels = std::array<std::uint8_t, kCornerCount>;

constexpr CornerLights packed(CornerLevels levels) {
    CornerLights corners = 0;
    for (int corner = 0; corner < kCornerCount; ++corner) corners |= CornerLights{levels[corner]} << (8 * corner);
    return corners;
}

/// Smooths light from cell to cell of `area`, outside which all counts as dark. `levels` begins at the cell `origin`.
void blendCorners(const TileMap& map, Rect area, Grid<CornerLevels>& levels, Cell origin = {});

/// Those at which it is at full strength.
Heights heightsLitBy(const TileMap& map, const Lamp& lamp);

/// A door does until it is half open.
inline bool stopsLight(const TileMap& map, const Tile& tile) {
    return tile.blocksLight && (!tile.isDoor || map.panels[tile.mover].openness < kHalf);
}

/// Of the ways from a lamp to a cell that never turn back: every straight line is one of them.
enum class Paths : std::uint8_t { AllBlocked, SomeOpen, AllOpen };

/// It spends nothing on what is shut off from a lamp, and traces no ray to what is in plain view of it.
class LampCaster {
public:
    static constexpr int kWidestReach = 64;

    LampCaster() { row_.reserve(kWidestReach + 1); }

    /// Calls visit(cell, paths) for each cell that the lamp may light within `reach` cells, but not within `reached`.
    template <class Visit>
    void forEachCellReached(const TileMap& map, const Lamp& lamp, int reached, int reach, Visit visit) {
        for (const Cell way : {Cell{1, 1}, Cell{-1, 1}, Cell{1, -1}, Cell{-1, -1}}) {
            if (dot(way, lamp.toward) >= 0) sweepQuadrant(map, lamp, reached, reach, way, visit);
        }
    }

    int lightOn(const TileMap& map, const Lamp& lamp, Cell cell, int corner, Paths paths);

    std::int64_t work = 0;  ///< Counted in steps of a ray.

private:
    static constexpr int kWorkOfACell = 4;

    /// Whether a cell at this offset from a lamp's own can be nearer than `reach` to the lamp.
    static constexpr bool isWithin(Cell offset, int reach) {
        const Cell gap{std::max(offset.x - 1, 0), std::max(offset.y - 1, 0)};
        return dot(gap, gap) < reach * reach;
    }

    /// No ceiling at or above this can shade a floor that is level with the lamp's own.
    static Fixed clearHeightOf(const TileMap& map, const Lamp& lamp);

    bool reaches(const TileMap& map, const Lamp& lamp, Position point);

    /// Outward, row by row. The paths to a cell are those that leave the cell before it and the cell above it.
    template <class Visit>
    void sweepQuadrant(const TileMap& map, const Lamp& lamp, int reached, int reach, Cell way, Visit& visit) {
        const Cell home = cellAt(lamp.position);
        const auto mayShade = [floor = map[home].floor, clear = clearHeightOf(map, lamp)](const Tile& tile) {
            return tile.floor != floor || tile.ceilingOrSky() < clear;
        };
        // The cells in line with the lamp's own are in two quadrants, and belong to one that is swept.
        const Cell owner{lamp.toward.x < 0 ? -1 : 1, lamp.toward.y < 0 ? -1 : 1};
        row_.assign(reach + 1, Paths::AllBlocked);
        for (int y = 0, lastOpenAbove = 0; y <= reach && lastOpenAbove >= 0; ++y) {
            int lastOpen = -1;
            for (int x = 0; x <= std::min(reach, std::max(lastOpenAbove, lastOpen + 1)); ++x, work += kWorkOfACell) {
                const Cell cell = home + Cell{x * way.x, y * way.y};
                const Tile& tile = map[cell];
                const bool isHome = x == 0 && y == 0;
                Paths paths = isHome ? Paths::AllOpen : y == 0 ? row_[x - 1] : row_[x];
                if (x > 0 && paths != row_[x - 1]) paths = Paths::SomeOpen;
                if (paths == Paths::AllOpen && mayShade(tile)) paths = Paths::SomeOpen;
                if (!isWithin({x, y}, reach)) paths = Paths::AllBlocked;

                const bool inAnotherQuadrant = (x == 0 && way.x != owner.x) || (y == 0 && way.y != owner.y);
                if (paths != Paths::AllBlocked && tile.shape != Shape::Wall && !inAnotherQuadrant &&
                    !isWithin({x, y}, reached))
                    visit(cell, paths);
                row_[x] = stopsLight(map, tile) && !isHome ? Paths::AllBlocked : paths;
                if (row_[x] != Paths::AllBlocked) lastOpen = x;
            }
            lastOpenAbove = lastOpen;
        }
    }

    std::vector<Paths> row_;
};

}  // namespace castellan
