#pragma once

#include "game/sim/world.hpp"

// What a cell does to the player who is in it.
namespace castellan {

/// For when the player's centre has just come into a cell from another: its text, plate, exit, teleporter and lift.
void enterCell(World& world, Cell from);

/// Its plate and its exit, if they are awake.
void standInCell(World& world);

/// Where the player who walks into that cell now is put, if it is anywhere else.
std::optional<Cell> teleportFrom(const World& world, Cell cell);

}  // namespace castellan
