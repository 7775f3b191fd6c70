#pragma once

#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kPushwallCells = 2;
inline constexpr int kPushwallTicksPerCell = 64;
inline constexpr int kPushwallPatienceTicks = 3 * kTicksPerSecond;

/// Starts the unpushed wall in that cell, if it has room. If it has none, it can be tried again.
void pushWall(World& world, Cell cell, Face heading);

/// A wall stops for good at whatever is fixed in its way, but only waits for a body, and in the end crushes an
/// enemy that cannot get away. So where it comes to rest follows from the map, and `check` can know it.
void movePushwalls(World& world);

/// Writes a wall's cells into World::obstacles.
void markPushwall(World& world, const Pushwall& wall);

}  // namespace castellan
