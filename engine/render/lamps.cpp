#include "engine/render/lamps.hpp"

#include <array>
#include <bit>
#include <utility>

#include "engine/cast/trace.hpp"
#include "engine/core/rng.hpp"

namespace castellan {
namespace {

constexpr int kLampLight = 132;
constexpr int kBrightest = 255;
constexpr int kCornerCount = 4;
constexpr int kBlockSide = 16;
/// Counted in steps of a ray. It bounds the time that a map can take to load.
constexpr std::int64_t kWorkBudget = 600'000'000;
constexpr int kWorkOfACell = 4;
constexpr int kWorkOfACorner = 12;

using CornerLevels = std::array<std::uint8_t, kCornerCount>;

/// Of the ways from a lamp to a cell that never turn back: every straight line is one of them.
enum class Paths : std::uint8_t { AllBlocked, SomeOpen, AllOpen };

constexpr Cell cornerOffset(int corner) {
    return {corner % 2, corner / 2};
}

/// Just inside the cell, so that the way to it does not graze a wall.
Position nearCorner(Cell cell, int corner) {
    const Cell offset = cornerOffset(corner);
    return centreOf(cell) + Position{2 * offset.x - 1, 2 * offset.y - 1} * Fixed::ratio(7, 16);
}

/// A shut door lights only the corners on the lamp's side of it.
bool isBehindDoor(const TileMap& map, Cell cell, Position lamp, Position point) {
    if (map[cell].shape != Shape::Panel || !map[cell].blocksLight || cellAt(lamp) == cell) return false;
    const Position centre = centreOf(cell);
    return map.panelAt(cell).runsNorthSouth ? (lamp.x < centre.x) != (point.x < centre.x)
                                            : (lamp.y < centre.y) != (point.y < centre.y);
}

/// Whether a cell at this offset from a lamp's own can be nearer than `reach` to the lamp.
constexpr bool isWithin(Cell offset, int reach) {
    const Cell gap{std::max(offset.x - 1, 0), std::max(offset.y - 1, 0)};
    return dot(gap, gap) < reach * reach;
}

/// Adds lamps to the light of each corner. It spends nothing on what is shut off from a lamp, or as bright as can be.
struct LightBaker {
    const TileMap& map;
    Grid<CornerLevels> levels{map.tiles.size()};
    Grid<int> dimCornersByBlock{{levels.width() / kBlockSide + 1, levels.height() / kBlockSide + 1}};
    std::vector<Paths> row;
    std::int64_t work = 0;

    void setAmbient(Cell cell, std::uint8_t light) {
        levels[cell].fill(light);
        if (map[cell].shape != Shape::Wall) dimCornersByBlock[cell / kBlockSide] += kCornerCount;
    }

    bool anyDimNear(Cell home, int reach) const {
        const Cell first = (home - Cell{reach, reach}) / kBlockSide;
        const Cell count = (home + Cell{reach, reach}) / kBlockSide - first + Cell{1, 1};
        bool any = false;
        forEachCell(intersection({first.x, first.y, count.x, count.y}, rectOf(dimCornersByBlock.size())),
                    [&](Cell block) { any = any || dimCornersByBlock[block] > 0; });
        return any;
    }

    void lightCell(const Lamp& lamp, Cell cell, Paths paths) {
        const auto letsLightBy = [&](const Crossing<Fixed>& in) {
            ++work;
            return !in.tile.blocksLight;
        };
        for (int corner = 0; corner < kCornerCount; ++corner) {
            std::uint8_t& light = levels[cell][corner];
            if (light == kBrightest) continue;
            work += kWorkOfACorner;
            const Position point = nearCorner(cell, corner);
            if (isBehindDoor(map, cell, lamp.position, point)) continue;
            if (paths != Paths::AllOpen && !allBetween(map, lamp.position, point, letsLightBy)) continue;
            const Fixed nearness = std::max<Fixed>(0, 1 - length(point - lamp.position) / lamp.radius);
            const Fixed eased = nearness * nearness * (3 - nearness * 2);
            light = static_cast<std::uint8_t>(std::min(kBrightest, light + floorToInt(eased * kLampLight)));
            if (light == kBrightest) --dimCornersByBlock[cell / kBlockSide];
        }
    }

    /// Outward, row by row. The paths to a cell are those that leave the cell before it and the cell above it.
    void shineIntoQuadrant(const Lamp& lamp, int reached, int reach, Cell way) {
        const Cell home = cellAt(lamp.position);
        row.assign(reach + 1, Paths::AllBlocked);
        for (int y = 0, lastOpenAbove = 0; y <= reach && lastOpenAbove >= 0; ++y) {
            int lastOpen = -1;
            for (int x = 0; x <= std::min(reach, std::max(lastOpenAbove, lastOpen + 1)); ++x, work += kWorkOfACell) {
                const Cell cell = home + Cell{x * way.x, y * way.y};
                const bool isHome = x == 0 && y == 0;
                Paths paths = isHome ? Paths::AllOpen : y == 0 ? row[x - 1] : row[x];
                if (x > 0 && paths != row[x - 1]) paths = Paths::SomeOpen;
                if (!isWithin({x, y}, reach)) paths = Paths::AllBlocked;

                const bool inAnotherQuadrant = (x == 0 && way.x < 0) || (y == 0 && way.y < 0);
                if (paths != Paths::AllBlocked && map[cell].shape != Shape::Wall && !inAnotherQuadrant &&
                    !isWithin({x, y}, reached))
                    lightCell(lamp, cell, paths);
                row[x] = map[cell].blocksLight && !isHome ? Paths::AllBlocked : paths;
                if (row[x] != Paths::AllBlocked) lastOpen = x;
            }
            lastOpenAbove = lastOpen;
        }
    }

    /// Lights what is within `reach` cells of the lamp, but not within `reached`.
    void shine(const Lamp& lamp, int reached, int reach) {
        for (const Cell way : {Cell{1, 1}, Cell{-1, 1}, Cell{1, -1}, Cell{-1, -1}})
            shineIntoQuadrant(lamp, reached, reach, way);
    }
};

/// Light adds up the same in any order. A scattered one brings crowded places to their brightest soonest, and lamps
/// that have a block to themselves come before the crowds, which alone can run out of time.
std::vector<Lamp> inBakingOrder(std::span<const Lamp> given, Size blocks) {
    std::vector<Lamp> lamps(given.begin(), given.end());
    Rng rng;
    for (int index = 1; index < std::ssize(lamps); ++index) std::swap(lamps[index], lamps[rng.below(index + 1)]);
    Grid<int> counts(blocks);
    const auto countNear = [&](const Lamp& lamp) -> int& { return counts[cellAt(lamp.position) / kBlockSide]; };
    std::erase_if(lamps, [&](const Lamp& lamp) { return !counts.contains(cellAt(lamp.position) / kBlockSide); });
    for (const Lamp& lamp : lamps) ++countNear(lamp);
    std::stable_sort(lamps.begin(), lamps.end(), [&](const Lamp& a, const Lamp& b) {
        return std::bit_width<unsigned>(countNear(a)) / 2 < std::bit_width<unsigned>(countNear(b)) / 2;
    });
    return lamps;
}

/// Averages the corners that meet at a point of the grid, unless they only touch diagonally.
void blendAt(const TileMap& map, Cell vertex, Grid<CornerLevels>& levels) {
    unsigned open = 0;
    int sum = 0;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        if (map[cell].isMasonry()) continue;
        open |= 1U << corner;
        sum += levels[cell][corner];
    }
    if (open == 0 || open == 0b1001 || open == 0b0110) return;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        if (levels.contains(cell)) levels[cell][corner] = static_cast<std::uint8_t>(sum / std::popcount(open));
    }
}

}  // namespace

BakedLight bakeLight(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps) {
    LightBaker baker{map};
    BakedLight baked{Grid<CornerLights>(ambient.size())};
    forEachCell(map.bounds(), [&](Cell cell) { baker.setAmbient(cell, ambient[cell]); });
    const std::vector<Lamp> ordered = inBakingOrder(lamps, baker.dimCornersByBlock.size());
    const auto reachOf = [](const Lamp& lamp) { return -floorToInt(-lamp.radius); };
    for (const Lamp& lamp : ordered) {
        if (baker.anyDimNear(cellAt(lamp.position), kLeastReach))
            baker.shine(lamp, 0, std::min(reachOf(lamp), kLeastReach));
    }
    baker.work = 0;
    for (const Lamp& lamp : ordered) {
        if (reachOf(lamp) <= kLeastReach || !baker.anyDimNear(cellAt(lamp.position), reachOf(lamp))) continue;
        if (baker.work < kWorkBudget)
            baker.shine(lamp, kLeastReach, reachOf(lamp));
        else
            ++baked.lampsCutShort;
    }
    forEachCell({0, 0, ambient.width() + 1, ambient.height() + 1},
                [&](Cell vertex) { blendAt(map, vertex, baker.levels); });
    forEachCell(map.bounds(), [&](Cell cell) {
        for (int corner = 0; corner < kCornerCount; ++corner)
            baked.cells[cell] |= CornerLights{baker.levels[cell][corner]} << (8 * corner);
    });
    return baked;
}

}  // namespace castellan
