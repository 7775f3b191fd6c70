#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/hud.hpp"
#include "game/sim/world.hpp"

// The map of what the player has seen. North is up.
namespace castellan::hud {

struct MapView {
    static constexpr std::array kZooms{1, 2, 3, 4, 6, 8, 12, 16};  ///< Interface pixels a cell.

    int zoom = 5;     ///< In kZooms.
    Vec2<float> pan;  ///< Cells from the player to the middle of the map.
};

/// Over the whole view, with the level's name and its running counts.
void drawFullMap(const Canvas& canvas, const World& world, const MapView& map, const HudMoment& moment);

inline constexpr int kCornerMapSide = 64;

void drawCornerMap(const Canvas& canvas, const World& world, const HudMoment& moment);

}  // namespace castellan::hud
