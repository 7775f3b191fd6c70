#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/grid.hpp"
#include "engine/gfx/shade_table.hpp"

namespace castellan {

/// The light that leaves colours as they are. Lamps can bring it up to 255.
inline constexpr int kFullLight = 128;

/// A byte of light for each corner of a cell, from the lowest: north-west, north-east, south-west, south-east.
/// Each cell has its own four, so light does not seep between rooms that touch at a corner.
using CornerLights = std::uint32_t;
inline constexpr CornerLights kEveryCorner = 0x01010101;

/// Bilinear, with x and y from 0 to 255 across the cell.
constexpr int lightWithin(CornerLights corners, int x, int y) {
    const auto corner = [corners](int index) { return static_cast<int>(corners >> (8 * index) & 255); };
    const int north = corner(0) * 256 + (corner(1) - corner(0)) * x;
    const int south = corner(2) * 256 + (corner(3) - corner(2)) * x;
    return (north * 256 + (south - north) * y) >> 16;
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

struct Lights {
    Grid<CornerLights> cells;
    bool flat = true;     ///< Everything is drawn at kFullShade.
    bool uniform = true;  ///< Every corner has the same light.
    Fixed fogPerCell;     ///< The share of light lost with each cell of depth.
    int flash = 0;        ///< Light at the camera, as of a muzzle. It fades over kFlashReach cells.

    static constexpr int kFlashReach = 8;

    Fog fogAt(Fixed depth) const {
        const auto lost = static_cast<int>(std::min<std::int64_t>(256, std::int64_t{depth.raw} * fogPerCell.raw >> 24));
        const int nearness = std::max(0, 256 - depth.raw / (256 * kFlashReach));
        return {256 - lost, flash * nearness + (1 << kFogBits) / 2};
    }

    Cell cellNearest(Cell cell) const {
        return {std::clamp(cell.x, 0, cells.width() - 1), std::clamp(cell.y, 0, cells.height() - 1)};
    }

    /// The light in `cell` at the point of it nearest to `position`.
    int lightAt(Cell cell, Position position) const {
        if (uniform) return static_cast<int>(cells[{0, 0}] & 255);
        const Cell inside = cellNearest(cell);
        return lightWithin(cells[inside], std::clamp((position.x - inside.x).raw >> 8, 0, 255),
                           std::clamp((position.y - inside.y).raw >> 8, 0, 255));
    }

    int shadeAt(Position position, Fixed depth) const {
        return flat ? kFullShade : shadeOf(lightAt(cellAt(position), position), fogAt(depth));
    }
};

}  // namespace castellan
