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
/// Light is measured this far up, so that a lamp still lights the treads of a stair that rises past it.
constexpr Fixed kAboveFloor = Fixed::ratio(1, 8);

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

Fixed flameHeight(const TileMap& map, const Lamp& lamp) {
    const Tile& tile = map[cellAt(lamp.position)];
    const Fixed underCeiling = std::min(tile.floor + lamp.lift + kHalf, tile.ceilingOrSky() - kAboveFloor);
    return std::max(tile.floor, underCeiling);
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
    Grid<Falloff> falloffs;
    Grid<int> lampLight;  ///< Summed over each cell's corners, while there are falloffs.
    std::vector<Paths> row;
    std::int64_t work = 0;

    void setAmbient(Cell cell, std::uint8_t light) {
        levels[cell].fill(light);
        if (map[cell].shape != Shape::Wall) dimCornersByBlock[cell / kBlockSide] += kCornerCount;
    }

    void beginFalloffs(const Grid<CornerLights>& ambient) {
        falloffs = Grid<Falloff>(ambient.size());
        lampLight = Grid<int>(ambient.size());
        forEachCell(map.bounds(), [&](Cell cell) {
            falloffs[cell] = {ambient[cell], map[cell].floor, map[cell].floor + 1};
        });
    }

    /// A cell's heights of full light are the mean of its lamps', by how much each gives.
    void addToFalloff(const Lamp& lamp, Cell cell, int light) {
        if (light == 0 || !falloffs.contains(cell)) return;
        const Fixed share = Fixed::ratio(light, lampLight[cell] += light);
        const Fixed floor = map[cellAt(lamp.position)].floor;
        Falloff& falloff = falloffs[cell];
        falloff.low += (floor - falloff.low) * share;
        falloff.high += (floor + lamp.lift + 1 - falloff.high) * share;
    }

    /// Whether the line from a lamp to just above the floor at a point is clear.
    bool reaches(const Lamp& lamp, Position point) {
        const Fixed flame = flameHeight(map, lamp);
        const Climb<Fixed> climb{flame, map[cellAt(point)].floor + kAboveFloor - flame};
        bool clear = true;
        trace(map, Ray<Fixed>{lamp.position, point - lamp.position}, [&](const Crossing<Fixed>& in) {
            ++work;
            const bool isLast = in.cell == cellAt(point) || in.entry >= 1;
            clear = in.isFirst || isLast || !in.tile.blocksLight;
            if (clear && !map.isLevel && in.tile.shape != Shape::Wall) {
                ++work;
                const Fixed entering = climb.at(in.entry);
                const Fixed leaving = climb.at(std::min<Fixed>(in.exit, 1));
                clear = std::min(entering, leaving) >= in.tile.floor &&
                        std::max(entering, leaving) <= in.tile.ceilingOrSky();
            }
            return clear && !isLast;
        });
        return clear;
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
        int added = 0;
        for (int corner = 0; corner < kCornerCount; ++corner) {
            std::uint8_t& light = levels[cell][corner];
            if (light == kBrightest) continue;
            work += kWorkOfACorner;
            const Position point = nearCorner(cell, corner);
            if (isBehindDoor(map, cell, lamp.position, point)) continue;
            if (paths != Paths::AllOpen && !reaches(lamp, point)) continue;
            const Fixed nearness = std::max<Fixed>(0, 1 - length(point - lamp.position) / lamp.radius);
            const Fixed eased = nearness * nearness * (3 - nearness * 2);
            const int given = floorToInt(eased * kLampLight);
            added += given;
            light = static_cast<std::uint8_t>(std::min(kBrightest, light + given));
            if (light == kBrightest) --dimCornersByBlock[cell / kBlockSide];
        }
        addToFalloff(lamp, cell, added);
    }

    /// Outward, row by row. The paths to a cell are those that leave the cell before it and the cell above it.
    void shineIntoQuadrant(const Lamp& lamp, int reached, int reach, Cell way) {
        const Cell home = cellAt(lamp.position);
        const Fixed flame = flameHeight(map, lamp);
        const auto mayShade = [&, floor = map[home].floor](const Tile& tile) {
            return tile.floor != floor || tile.ceilingOrSky() < std::max(flame, floor + kAboveFloor);
        };
        row.assign(reach + 1, Paths::AllBlocked);
        for (int y = 0, lastOpenAbove = 0; y <= reach && lastOpenAbove >= 0; ++y) {
            int lastOpen = -1;
            for (int x = 0; x <= std::min(reach, std::max(lastOpenAbove, lastOpen + 1)); ++x, work += kWorkOfACell) {
                const Cell cell = home + Cell{x * way.x, y * way.y};
                const bool isHome = x == 0 && y == 0;
                Paths paths = isHome ? Paths::AllOpen : y == 0 ? row[x - 1] : row[x];
                if (x > 0 && paths != row[x - 1]) paths = Paths::SomeOpen;
                if (paths == Paths::AllOpen && mayShade(map[cell])) paths = Paths::SomeOpen;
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

/// Light runs on across a step, but not across a ledge.
bool sharesLight(const Tile& a, const Tile& b) {
    return !a.isMasonry() && !b.isMasonry() && abs(a.floor - b.floor) <= kHighestStep && openingBetween(a, b) > 0;
}

/// Averages those of the corners at a point of the grid that share light. Masonry takes the light that is beside it.
void blendAt(const TileMap& map, Cell vertex, Grid<CornerLevels>& levels) {
    std::array<const Tile*, kCornerCount> tiles{};
    std::array<unsigned, kCornerCount> groups{};  // For each corner, a bit for each that is averaged into it.
    CornerLevels before{};
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        tiles[corner] = &map[cell];
        if (tiles[corner]->isMasonry()) continue;
        groups[corner] = 1U << corner;
        before[corner] = levels[cell][corner];
    }
    const unsigned open = groups[0] | groups[1] | groups[2] | groups[3];
    if (open == 0 || open == 0b1001 || open == 0b0110) return;
    for (const auto& [a, b] : {std::pair{0, 1}, {2, 3}, {0, 2}, {1, 3}}) {
        if (!sharesLight(*tiles[a], *tiles[b])) continue;
        const unsigned joined = groups[a] | groups[b];
        for (unsigned& group : groups) group = (group & joined) != 0 ? joined : group;
    }
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        const unsigned group = groups[corner] != 0 ? groups[corner] : open;
        int sum = 0;
        for (int other = 0; other < kCornerCount; ++other) sum += (group >> other & 1) != 0 ? before[other] : 0;
        if (levels.contains(cell)) levels[cell][corner] = static_cast<std::uint8_t>(sum / std::popcount(group));
    }
}

Grid<CornerLights> blended(const TileMap& map, Grid<CornerLevels> levels) {
    forEachCell({0, 0, levels.width() + 1, levels.height() + 1}, [&](Cell vertex) { blendAt(map, vertex, levels); });
    Grid<CornerLights> cells(levels.size());
    forEachCell(map.bounds(), [&](Cell cell) {
        for (int corner = 0; corner < kCornerCount; ++corner)
            cells[cell] |= CornerLights{levels[cell][corner]} << (8 * corner);
    });
    return cells;
}

int lightOutdoors(const TileMap& map, const Grid<std::uint8_t>& ambient) {
    std::pair<bool, int> brightest{};
    forEachCell(map.bounds(), [&](Cell cell) {
        brightest = std::max(brightest, {map[cell].openToSky && !map[cell].isMasonry(), ambient[cell]});
    });
    return brightest.second;
}

}  // namespace

BakedLight bakeLight(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps) {
    LightBaker baker{map};
    BakedLight baked{.outdoors = lightOutdoors(map, ambient)};
    forEachCell(map.bounds(), [&](Cell cell) { baker.setAmbient(cell, ambient[cell]); });
    if (!map.isLevel && !lamps.empty()) baker.beginFalloffs(blended(map, baker.levels));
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
    baked.cells = blended(map, std::move(baker.levels));
    baked.falloffs = std::move(baker.falloffs);
    return baked;
}

}  // namespace castellan
