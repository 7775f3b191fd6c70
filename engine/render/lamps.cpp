#include "engine/render/lamps.hpp"

#include <array>
#include <bit>

#include "engine/cast/trace.hpp"

namespace castellan {
namespace {

constexpr int kLongestRadius = 32;
/// Cells that all the shadow rays together may step through, which bounds the time a map can take to load.
constexpr std::int64_t kStepBudget = 60'000'000;
constexpr int kLampLight = 132;
constexpr int kCornerCount = 4;

using CornerLevels = std::array<std::uint8_t, kCornerCount>;

constexpr Cell cornerOffset(int corner) {
    return {corner % 2, corner / 2};
}

bool reaches(const TileMap& map, Position lamp, Position point) {
    return allBetween(map, lamp, point, [](const Crossing<Fixed>& in) { return !in.tile.blocksLight; });
}

/// Just inside the cell, so that the way to it does not graze a wall.
Position nearCorner(Cell cell, int corner) {
    const Cell offset = cornerOffset(corner);
    return centreOf(cell) + Position{2 * offset.x - 1, 2 * offset.y - 1} * Fixed::ratio(7, 16);
}

/// A shut door lights only the corners on the lamp's side of it.
bool isBehindDoor(const TileMap& map, Cell cell, Position lamp, Position point) {
    const Tile tile = map.tiles[cell];
    if (tile.shape != Shape::Panel || !tile.blocksLight || cellAt(lamp) == cell) return false;
    const Position centre = centreOf(cell);
    return map.panels[tile.mover].runsNorthSouth ? (lamp.x < centre.x) != (point.x < centre.x)
                                                 : (lamp.y < centre.y) != (point.y < centre.y);
}

void shine(const TileMap& map, const Lamp& lamp, Grid<CornerLevels>& lights) {
    const Cell home = cellAt(lamp.position);
    const Rect reach = grown({home.x, home.y, 1, 1}, floorToInt(lamp.radius) + 1);
    forEachCell(intersection(reach, rectOf(lights.size())), [&](Cell cell) {
        if (map.tiles[cell].shape == Shape::Wall) return;
        for (int corner = 0; corner < kCornerCount; ++corner) {
            const Position point = nearCorner(cell, corner);
            const Fixed nearness = 1 - length(point - lamp.position) / lamp.radius;
            if (nearness <= 0 || isBehindDoor(map, cell, lamp.position, point)) continue;
            if (!reaches(map, lamp.position, point)) continue;
            const Fixed eased = nearness * nearness * (3 - nearness * 2);
            std::uint8_t& light = lights[cell][corner];
            light = static_cast<std::uint8_t>(std::min(255, light + floorToInt(eased * kLampLight)));
        }
    });
}

int affordableRadius(std::span<const Lamp> lamps) {
    const auto steps = [&](int longest) {
        std::int64_t sum = 0;
        for (const Lamp& lamp : lamps) {
            const std::int64_t radius = std::min(floorToInt(lamp.radius), longest) + 1;
            sum += 12 * radius * radius * radius;
        }
        return sum;
    };
    int longest = kLongestRadius;
    while (longest > 1 && steps(longest) > kStepBudget) --longest;
    return longest;
}

/// Averages the corners that meet at a point of the grid, unless they only touch diagonally.
void blendAt(const TileMap& map, Cell vertex, Grid<CornerLevels>& lights) {
    unsigned open = 0;
    int sum = 0;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        if (map[cell].isMasonry()) continue;
        open |= 1U << corner;
        sum += lights[cell][corner];
    }
    if (open == 0 || open == 0b1001 || open == 0b0110) return;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        if (lights.contains(cell)) lights[cell][corner] = static_cast<std::uint8_t>(sum / std::popcount(open));
    }
}

}  // namespace

Grid<CornerLights> lightCells(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps) {
    const Size size = ambient.size();
    Grid<CornerLevels> lights(size);
    forEachCell(rectOf(size), [&](Cell cell) { lights[cell].fill(ambient[cell]); });
    const Fixed longest = affordableRadius(lamps);
    for (const Lamp& lamp : lamps) shine(map, {lamp.position, std::min(lamp.radius, longest)}, lights);
    forEachCell({0, 0, size.width + 1, size.height + 1}, [&](Cell vertex) { blendAt(map, vertex, lights); });

    Grid<CornerLights> packed(size);
    forEachCell(rectOf(size), [&](Cell cell) {
        for (int corner = 0; corner < kCornerCount; ++corner)
            packed[cell] |= CornerLights{lights[cell][corner]} << (8 * corner);
    });
    return packed;
}

}  // namespace castellan
