#pragma once

#include <string_view>

#include "game/sim/world.hpp"

// What a cell does to the player: its text and its exit.
namespace castellan {

/// The cell's own, or else that of a thing placed in it.
std::string_view textAt(const World& world, Cell cell);

void showText(World& world, Cell cell);

void takeExit(World& world, Cell cell);

/// For when the player's centre has just come into the cell.
void enterCell(World& world, Cell cell);

}  // namespace castellan
