#include "engine/render/relighter.hpp"

#include <numeric>
#include <utility>

namespace castellan {
namespace {

constexpr int kSpillRadius = 6;
/// Less than one shade.
constexpr int kFaintestSpill = kFullLight / kFullShade;

constexpr int sideOfPool(int reach) {
    return 2 * reach + 3;
}

constexpr int totalOf(CornerLights corners) {
    return lightAtCorner(corners, 0) + lightAtCorner(corners, 1) + lightAtCorner(corners, 2) +
           lightAtCorner(corners, 3);
}

Heights heightsAt(const Lights& lights, Cell cell) {
    return lights.falloffs.contains(cell) ? Heights{lights.falloffs[cell].low, lights.falloffs[cell].high} : Heights{};
}

void setLight(Lights& lights, Cell cell, CornerLights corners, Heights heights) {
    lights.cells[cell] = corners;
    if (!lights.falloffs.contains(cell)) return;
    lights.falloffs[cell].low = heights.low;
    lights.falloffs[cell].high = heights.high;
}

/// The levels must not all be 0.
template <class Levels>
void addLight(Lights& lights, Cell cell, const Levels& levels, Heights heights) {
    CornerLights& corners = lights.cells[cell];
    if (lights.falloffs.contains(cell)) {
        Falloff& falloff = lights.falloffs[cell];
        const int added = std::accumulate(levels.begin(), levels.end(), 0);
        const int lamplight = std::max(0, totalOf(corners) - totalOf(falloff.ambient));
        falloff.moveToward(heights, Fixed::ratio(added, added + lamplight));
    }
    CornerLevels sums{};
    for (int corner = 0; corner < kCornerCount; ++corner)
        sums[corner] = static_cast<std::uint8_t>(std::min(kBrightest, lightAtCorner(corners, corner) + levels[corner]));
    corners = packed(sums);
}

}  // namespace

Relighter::Relighter(const Lights& baked, bool switches) : bakedUniform_(baked.uniform) {
    const int side = sideOfPool(switches ? LampCaster::kWidestReach : kWidestMoving);
    pool_ = Grid<CornerLevels>({side, side});
    beforeMoving_.reserve(std::size_t{kMostMoving} * sideOfPool(kWidestMoving) * sideOfPool(kWidestMoving));
    if (!switches) return;
    switched_ = Grid<Switched>(baked.cells.size());
    forEachCell(rectOf(baked.cells.size()), [&](Cell cell) {
        switched_[cell] = {.bakedCorners = baked.cells[cell], .bakedHeights = heightsAt(baked, cell)};
    });
}

template <class Visit>
void Relighter::cast(const TileMap& map, const Lamp& lamp, Visit visit) {
    if (lamp.radius <= 0 || !map.tiles.contains(cellAt(lamp.position))) return;
    const Cell origin{lamp.bounds().x, lamp.bounds().y};
    Cell northWest = cellAt(lamp.position);
    Cell southEast = northWest;
    caster_.forEachCellReached(map, lamp, 0, lamp.reach(), [&](Cell cell, Paths paths) {
        CornerLevels& levels = pool_[cell - origin];
        for (int corner = 0; corner < kCornerCount; ++corner)
            levels[corner] = static_cast<std::uint8_t>(caster_.lightOn(map, lamp, cell, corner, paths));
        if (packed(levels) == 0) return;
        northWest = {std::min(northWest.x, cell.x), std::min(northWest.y, cell.y)};
        southEast = {std::max(southEast.x, cell.x), std::max(southEast.y, cell.y)};
    });
    const Cell size = southEast - northWest + Cell{1, 1};
    const Rect lit = grown({northWest.x, northWest.y, size.x, size.y}, 1);
    blendCorners(map, lit, pool_, origin);
    caster_.work += std::int64_t{lit.width} * lit.height;
    forEachCell(lit, [&](Cell cell) {
        const CornerLevels levels = std::exchange(pool_[cell - origin], {});
        if (packed(levels) != 0 && map.tiles.contains(cell)) visit(cell, levels);
    });
}

void Relighter::switchLamp(Lights& lights, const TileMap& map, const Lamp& lamp, bool on) {
    const int sign = on ? 1 : -1;
    const Heights lit = heightsLitBy(map, lamp);
    cast(map, lamp, [&](Cell cell, CornerLevels levels) {
        Switched& sums = switched_[cell];
        const std::int64_t weight = std::int64_t{sign} * totalOf(packed(levels));
        for (int corner = 0; corner < kCornerCount; ++corner) sums.levels[corner] += sign * levels[corner];
        sums.lowMoment += weight * lit.low.raw;
        sums.highMoment += weight * lit.high.raw;

        setLight(lights, cell, sums.bakedCorners, sums.bakedHeights);
        const int total = std::accumulate(sums.levels.begin(), sums.levels.end(), 0);
        if (total == 0) return;
        addLight(lights, cell, sums.levels,
                 {Fixed::saturated(sums.lowMoment / total), Fixed::saturated(sums.highMoment / total)});
    });
    lampsOn_ += sign;
    lights.uniform = bakedUniform_ && lampsOn_ == 0;
}

void Relighter::shineMoving(Lights& lights, const TileMap& map, std::span<const Lamp> lamps) {
    for (Lamp lamp : lamps.first(std::min<std::size_t>(lamps.size(), kMostMoving))) {
        lamp.radius = std::min<Fixed>(lamp.radius, kWidestMoving);
        const Heights lit = heightsLitBy(map, lamp);
        cast(map, lamp, [&](Cell cell, CornerLevels levels) {
            beforeMoving_.push_back({cell, lights.cells[cell], heightsAt(lights, cell)});
            addLight(lights, cell, levels, lit);
            lights.uniform = false;
        });
    }
}

void Relighter::clearMoving(Lights& lights) {
    for (; !beforeMoving_.empty(); beforeMoving_.pop_back()) {
        const Snapshot& before = beforeMoving_.back();
        setLight(lights, before.cell, before.corners, before.heights);
    }
    lights.uniform = bakedUniform_ && lampsOn_ == 0;
}

std::optional<Lamp> spillThroughDoor(const Lights& lights, const TileMap& map, Cell door) {
    const SlidingPanel& panel = map.panelAt(door);
    const Cell across = panel.runsNorthSouth ? Cell{1, 0} : Cell{0, 1};
    if (map[door + across].isMasonry() || map[door - across].isMasonry()) return std::nullopt;
    const auto lightIn = [&](Cell cell) { return lights.lightAt(cell, centreOf(cell)); };
    const int fall = lightIn(door - across) - lightIn(door + across);
    const int strength = floorToInt(panel.openness * std::abs(fall));
    if (strength < kFaintestSpill) return std::nullopt;
    // From the bright end of the doorway, its jambs cut the light to a wedge.
    const Cell toward = fall > 0 ? across : Cell{} - across;
    return Lamp{centreOf(door) - Position{toward.x, toward.y} * Fixed::ratio(1, 4), kSpillRadius, 0, strength, toward};
}

}  // namespace castellan
