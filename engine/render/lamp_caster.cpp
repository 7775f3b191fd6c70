#include "engine/render/lamp_caster.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "engine/cast/trace.hpp"

namespace castellan {
namespace {

constexpr int kWorkOfACorner = 12;
/// Light is measured this far up, so that a lamp still lights the treads of a stair that rises past it.
constexpr Fixed kAboveFloor = Fixed::ratio(1, 8);

constexpr Cell cornerOffset(int corner) {
    return {corner % 2, corner / 2};
}

/// Just inside the cell, so that the way to it does not graze a wall.
Position nearCorner(Cell cell, int corner) {
    const Cell offset = cornerOffset(corner);
    return centreOf(cell) + Position{2 * offset.x - 1, 2 * offset.y - 1} * Fixed::ratio(7, 16);
}

/// The same as `length`, but quicker. Within a lamp's reach, a double holds the square exactly.
Fixed shortLength(Position way) {
    const std::int64_t square = std::int64_t{way.x.raw} * way.x.raw + std::int64_t{way.y.raw} * way.y.raw;
    return Fixed::fromRaw(static_cast<std::int32_t>(std::sqrt(static_cast<double>(square))));
}

Fixed flameHeight(const TileMap& map, const Lamp& lamp) {
    const Tile& tile = map[cellAt(lamp.position)];
    const Fixed underCeiling = std::min(tile.floor + lamp.lift + kHalf, tile.ceilingOrSky() - kAboveFloor);
    return std::max(tile.floor, underCeiling);
}

/// A shut door lights only the corners on the lamp's side of it.
bool isBehindDoor(const TileMap& map, Cell cell, Position lamp, Position point) {
    if (map[cell].shape != Shape::Panel || !stopsLight(map, map[cell]) || cellAt(lamp) == cell) return false;
    const Position centre = centreOf(cell);
    return map.panelAt(cell).runsNorthSouth ? (lamp.x < centre.x) != (point.x < centre.x)
                                            : (lamp.y < centre.y) != (point.y < centre.y);
}

/// Light runs on across a step, but not across a ledge.
bool sharesLight(const Tile& a, const Tile& b) {
    return !a.isMasonry() && !b.isMasonry() && abs(a.floor - b.floor) <= kHighestStep && openingBetween(a, b) > 0;
}

/// Averages those of the corners at a point of the grid that share light. Masonry takes the light that is beside it.
void blendAt(const TileMap& map, Cell vertex, Rect area, Grid<CornerLevels>& levels, Cell origin) {
    CornerLevels before{};
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        if (area.contains(cell)) before[corner] = levels[cell - origin][corner];
    }
    if (packed(before) == before[0] * kEveryCorner) return;

    std::array<const Tile*, kCornerCount> tiles{};
    std::array<unsigned, kCornerCount> groups{};  // For each corner, a bit for each that is averaged into it.
    for (int corner = 0; corner < kCornerCount; ++corner) {
        tiles[corner] = &map[vertex - cornerOffset(corner)];
        if (!tiles[corner]->isMasonry()) groups[corner] = 1U << corner;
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
        if (area.contains(cell)) levels[cell - origin][corner] = static_cast<std::uint8_t>(sum / std::popcount(group));
    }
}

}  // namespace

void blendCorners(const TileMap& map, Rect area, Grid<CornerLevels>& levels, Cell origin) {
    forEachCell({area.x, area.y, area.width + 1, area.height + 1},
                [&](Cell vertex) { blendAt(map, vertex, area, levels, origin); });
}

Heights heightsLitBy(const TileMap& map, const Lamp& lamp) {
    const Fixed floor = map[cellAt(lamp.position)].floor;
    return {floor, floor + lamp.lift + 1};
}

Fixed LampCaster::clearHeightOf(const TileMap& map, const Lamp& lamp) {
    return std::max(flameHeight(map, lamp), map[cellAt(lamp.position)].floor + kAboveFloor);
}

/// Whether the line from a lamp to just above the floor at a point is clear.
bool LampCaster::reaches(const TileMap& map, const Lamp& lamp, Position point) {
    const Fixed flame = flameHeight(map, lamp);
    const Climb<Fixed> climb{flame, map[cellAt(point)].floor + kAboveFloor - flame};
    bool clear = true;
    trace(map, Ray<Fixed>{lamp.position, point - lamp.position}, [&](const Crossing<Fixed>& in) {
        ++work;
        const bool isLast = in.cell == cellAt(point) || in.entry >= 1;
        clear = in.isFirst || isLast || !stopsLight(map, in.tile);
        if (clear && !map.isLevel && in.tile.shape != Shape::Wall) {
            ++work;
            const Fixed entering = climb.at(in.entry);
            const Fixed leaving = climb.at(std::min<Fixed>(in.exit, 1));
            clear =
                std::min(entering, leaving) >= in.tile.floor && std::max(entering, leaving) <= in.tile.ceilingOrSky();
        }
        return clear && !isLast;
    });
    return clear;
}

int LampCaster::lightOn(const TileMap& map, const Lamp& lamp, Cell cell, int corner, Paths paths) {
    work += kWorkOfACorner;
    const Position point = nearCorner(cell, corner);
    const Fixed distance = shortLength(point - lamp.position);
    if (distance >= lamp.radius || isBehindDoor(map, cell, lamp.position, point)) return 0;
    if (dot(point - centreOf(cellAt(lamp.position)), Position{lamp.toward.x, lamp.toward.y}) < 0) return 0;
    if (paths != Paths::AllOpen && !reaches(map, lamp, point)) return 0;
    const Fixed nearness = 1 - distance / lamp.radius;
    const Fixed eased = nearness * nearness * (3 - nearness * 2);
    return floorToInt(eased * lamp.strength);
}

}  // namespace castellan
