#pragma once

#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kPushwallCells = 2;
inline constexpr int kPushwallTicksPerCell = 64;
inline constexpr int kPushwallPatienceTicks = 3 * kTicksPerSecond;

/// Whether a pushwall can slide from one cell into the next.
constexpr bool canSlide(const Tile& from, const Tile& to) {
    return to.isClear() && !to.stopsBlocks && to.floor == from.floor;
}

/// Starts the unpushed wall in that cell, if it has room. If it has none, it can be tried again.
void pushWall(World& world, Cell cell, Face heading);

/// A wall stops for good at whatever is fixed in its way, but only waits for a body, and in the end crushes an
/// enemy that cannot get away. So where it comes to rest follows from the map, and `check` can know it.
void movePushwalls(World& world);

}  // namespace castellan
