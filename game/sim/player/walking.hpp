#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// Cells a second.
inline constexpr Fixed kWalkingSpeed = 5;
inline constexpr Fixed kRunningSpeed = 9;
/// Slower than a walk, so a conveyor bars no way.
inline constexpr Fixed kConveyorSpeed = 3;
/// Cells from one footfall to the next, as they are seen and heard.
inline constexpr Fixed kStride = Fixed::ratio(11, 5);

/// Turns and moves the player, sliding along whatever is in the way.
void walk(World& world, const Command& command);

/// One tick of falling, or of rising onto a step.
void followFloor(World& world);

/// Draws the body back into its own cell from any neighbour that has no room for it.
Position clearOfNeighbours(const World& world, Position position);

}  // namespace castellan
