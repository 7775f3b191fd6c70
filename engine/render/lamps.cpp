#include "engine/render/lamps.hpp"

#include <array>
#include <bit>

#include "engine/cast/dda.hpp"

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

bool stopsLight(const Maze& maze, Cell cell) {
    const Tile tile = maze.tileAt(cell);
    return tile.kind == Tile::Kind::Panel ? !maze.panels[tile.index].seeThrough : tile.kind != Tile::Kind::Open;
}

bool reaches(const Maze& maze, Position lamp, Position point) {
    const Cell target = cellAt(point);
    for (Dda<Fixed> dda({lamp, point - lamp}); dda.cell != target && dda.exitDepth() < 1;) {
        dda.step();
        if (dda.cell != target && stopsLight(maze, dda.cell)) return false;
    }
    return true;
}

/// Just inside the cell, so that the way to it does not graze a wall.
Position nearCorner(Cell cell, int corner) {
    const Cell offset = cornerOffset(corner);
    return centreOf(cell) + Position{2 * offset.x - 1, 2 * offset.y - 1} * Fixed::ratio(7, 16);
}

/// A shut door lights only the corners on the lamp's side of it.
bool isBehindDoor(const Maze& maze, Cell cell, Position lamp, Position point) {
    const Tile tile = maze.tiles[cell];
    if (tile.kind != Tile::Kind::Panel || maze.panels[tile.index].seeThrough || cellAt(lamp) == cell) return false;
    const Position centre = centreOf(cell);
    return maze.panels[tile.index].runsNorthSouth ? (lamp.x < centre.x) != (point.x < centre.x)
                                                  : (lamp.y < centre.y) != (point.y < centre.y);
}

void shine(const Maze& maze, const Lamp& lamp, Grid<CornerLevels>& lights) {
    const Cell home = cellAt(lamp.position);
    const Rect reach = grown({home.x, home.y, 1, 1}, floorToInt(lamp.radius) + 1);
    forEachCell(intersection(reach, rectOf(lights.size())), [&](Cell cell) {
        if (maze.tiles[cell].kind == Tile::Kind::Wall) return;
        for (int corner = 0; corner < kCornerCount; ++corner) {
            const Position point = nearCorner(cell, corner);
            const Fixed nearness = 1 - length(point - lamp.position) / lamp.radius;
            if (nearness <= 0 || isBehindDoor(maze, cell, lamp.position, point)) continue;
            if (!reaches(maze, lamp.position, point)) continue;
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
void blendAt(const Maze& maze, Cell vertex, Grid<CornerLevels>& lights) {
    unsigned open = 0;
    int sum = 0;
    for (int corner = 0; corner < kCornerCount; ++corner) {
        const Cell cell = vertex - cornerOffset(corner);
        const Tile::Kind kind = maze.tileAt(cell).kind;
        if (kind == Tile::Kind::Wall || kind == Tile::Kind::Block) continue;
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

Grid<CornerLights> lightCells(const Maze& maze, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps) {
    const Size size = ambient.size();
    Grid<CornerLevels> lights(size);
    forEachCell(rectOf(size), [&](Cell cell) { lights[cell].fill(ambient[cell]); });
    const Fixed longest = affordableRadius(lamps);
    for (const Lamp& lamp : lamps) shine(maze, {lamp.position, std::min(lamp.radius, longest)}, lights);
    forEachCell({0, 0, size.width + 1, size.height + 1}, [&](Cell vertex) { blendAt(maze, vertex, lights); });

    Grid<CornerLights> packed(size);
    forEachCell(rectOf(size), [&](Cell cell) {
        for (int corner = 0; corner < kCornerCount; ++corner)
            packed[cell] |= CornerLights{lights[cell][corner]} << (8 * corner);
    });
    return packed;
}

}  // namespace castellan
