#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/grid.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// The light that leaves colours as they are. Lamps can bring it up to kBrightest.
inline constexpr int kFullLight = 128;
inline constexpr int kBrightest = 255;

/// A byte of light for each corner of a cell, from the lowest: north-west, north-east, south-west, south-east.
/// Each cell has its own four, so light does not seep between rooms that touch at a corner.
using CornerLights = std::uint32_t;
inline constexpr CornerLights kEveryCorner = 0x01010101;

constexpr int lightAtCorner(CornerLights corners, int index) {
    return static_cast<int>(corners >> (8 * index) & 255);
}

/// Bilinear, with x and y from 0 to 255 across the cell.
constexpr int lightWithin(CornerLights corners, int x, int y) {
    const auto corner = [corners](int index) { return lightAtCorner(corners, index); };
    const int north = corner(0) * 256 + (corner(1) - corner(0)) * x;
    const int south = corner(2) * 256 + (corner(3) - corner(2)) * x;
    return (north * 256 + (south - north) * y) >> 16;
}

/// At the point of the cell that is nearest to `position`.
constexpr int lightAcross(CornerLights corners, Cell cell, Position position) {
    return lightWithin(corners, std::clamp((position.x - cell.x).raw >> 8, 0, 255),
                       std::clamp((position.y - cell.y).raw >> 8, 0, 255));
}

/// What distance does to light: shade = (light * visibility + bias) >> kFogBits.
struct Fog {
    int visibility;
    int bias;
};

inline constexpr int kFogBits = 10;

constexpr int shadeOf(int light, Fog fog) {
    return std::min((light * fog.visibility + fog.bias) >> kFogBits, kShadeCount - 1);
}

struct Heights {
    Fixed low;
    Fixed high;
};

/// How a cell's light changes with height. Its lamps are at full strength from `low` to `high`, and fade evenly to
/// nothing over kFadeCells above and below.
struct Falloff {
    CornerLights ambient = 0;  ///< What is left without them.
    Fixed low = 0;
    Fixed high = 1;

    static constexpr int kFadeCells = 3;

    /// The share of the lamps' light that is lost, from 0 to 256.
    constexpr int lossAt(Fixed z) const {
        return std::clamp(std::max(low - z, z - high).raw / (256 * kFadeCells), 0, 256);
    }

    /// For a new lamp, which gives this share of all the cell's lamplight.
    constexpr void moveToward(Heights lit, Fixed share) {
        low += (lit.low - low) * share;
        high += (lit.high - high) * share;
    }
};

/// A floor, a ceiling, a panel or a block is lit as a part of its own cell, and any other upright face as a part of the
/// cell in front of it. What is on or over a roof or the top of a wall has the light of `outdoors` instead.
struct Lights {
    Grid<CornerLights> cells;
    bool flat = true;     ///< Everything is drawn at kFullShade.
    bool uniform = true;  ///< Every corner has the same light.
    Fixed fogPerCell;     ///< The share of light lost with each cell of depth.
    int flash = 0;        ///< Light at the camera, as of a muzzle. It fades over kFlashReach cells.
    int outdoors = kFullLight;
    Grid<Falloff> falloffs;  ///< Empty if light does not change with height: in a level map, or with no lamps.

    static constexpr int kFlashReach = 8;

    Fog fogAt(Fixed depth) const {
        const auto lost = static_cast<int>(std::min<std::int64_t>(256, std::int64_t{depth.raw} * fogPerCell.raw >> 24));
        const int nearness = std::max(0, 256 - depth.raw / (256 * kFlashReach));
        return {256 - lost, flash * nearness + (1 << kFogBits) / 2};
    }

    Cell cellNearest(Cell cell) const {
        return {std::clamp(cell.x, 0, cells.width() - 1), std::clamp(cell.y, 0, cells.height() - 1)};
    }

    /// The light in `cell` at the point of it nearest to `position`, level with its lamps.
    int lightAt(Cell cell, Position position) const {
        if (uniform) return static_cast<int>(cells[{0, 0}] & 255);
        const Cell inside = cellNearest(cell);
        return lightAcross(cells[inside], inside, position);
    }

    /// Those of a cell of the grid, at a height.
    CornerLights cornersAt(Cell cell, Fixed z) const {
        if (!falloffs.contains(cell)) return cells[cell];
        constexpr CornerLights kAlternate = 0x00ff00ff;
        const CornerLights loss = falloffs[cell].lossAt(z);
        const auto mixed = [&](int shift) {
            const CornerLights lit = cells[cell] >> shift & kAlternate;
            return (lit * (256 - loss) + (falloffs[cell].ambient >> shift & kAlternate) * loss) >> 8 & kAlternate;
        };
        return mixed(0) | mixed(8) << 8;
    }

    int lightAtHeight(Cell cell, Point3 point) const {
        if (uniform) return static_cast<int>(cells[{0, 0}] & 255);
        const Cell inside = cellNearest(cell);
        return lightAcross(cornersAt(inside, point.z), inside, point.position);
    }

    int shadeAt(Cell cell, Point3 point, Fixed depth) const {
        return flat ? kFullShade : shadeOf(lightAtHeight(cell, point), fogAt(depth));
    }
    int shadeOutdoors(Fixed depth) const { return flat ? kFullShade : shadeOf(outdoors, fogAt(depth)); }
};

}  // namespace castellan
