#pragma once

#include "game/sim/world.hpp"

// Lifts, and floors that a signal moves once.
namespace castellan {

/// Cells a second.
inline constexpr Fixed kFloorSpeed = Fixed::ratio(3, 2);
/// From being stepped on to leaving.
inline constexpr int kLiftWaitTicks = 35;

/// A cell at each height at which the player can have it come to rest. Only a lift's two differ.
using Stops = std::array<Tile, 2>;

/// Before or after its signal. Any door or pushwall in it is out of the way.
Stops stopsOf(const Level& level, const TileMap& map, Cell cell, bool hasMoved);

/// As the signals stand.
Stops stopsOf(const World& world, Cell cell);

bool canStepAtSomeStop(const Stops& from, const Stops& to);

/// Whether the player can make that step now. A floor on the move opens no way that it does not open at rest, so
/// `check` need know only its stops.
bool canPlayerStep(const World& world, Cell from, Cell to);

/// Its index in Level::movingFloors, or -1.
int liftAt(const Level& level, Cell cell);

/// Where the lift in `cell` goes when it is used: to its other stop for a rider, and else to the user.
Fixed stopCalledFrom(const World& world, Cell cell, Cell from);

void sendFloor(World& world, int index, Fixed height, int waitTicks = 0);

/// Brings World::map up to date with it.
void markFloor(World& world, int index);

void moveFloors(World& world);

}  // namespace castellan
