#pragma once

#include "game/hud/canvas.hpp"
#include "game/sim/world.hpp"

namespace castellan::hud {

/// Cells under a rectangle of the frame.
struct MapWindow {
    Rect area;
    Pixel origin;  ///< Where the map's north-west corner falls on the frame.
    int cellPixels = 1;

    Rect rectOf(Cell cell) const {
        return {origin.x + cell.x * cellPixels, origin.y + cell.y * cellPixels, cellPixels, cellPixels};
    }
    Pixel pixelOf(Position place) const {
        return origin + Pixel{static_cast<int>(std::int64_t{place.x.raw} * cellPixels >> Fixed::kFractionBits),
                              static_cast<int>(std::int64_t{place.y.raw} * cellPixels >> Fixed::kFractionBits)};
    }
};

/// Seen floors, walls, doors, exits and items. An unpushed pushwall is a wall like any other.
void drawPlan(const Canvas& canvas, const World& world, const MapWindow& window);

}  // namespace castellan::hud
