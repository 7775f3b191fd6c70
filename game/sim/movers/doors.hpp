#pragma once

#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kDoorSlideTicks = 48;
inline constexpr int kDoorHoldTicks = 300;

/// Does nothing if it is open or opening already. It does not ask for the key.
void openDoor(World& world, Cell cell);

/// For a door whose signal has come.
void holdDoorOpen(World& world, Cell cell);

/// Whether the player, an enemy or remains are in the doorway.
bool doorwayIsBusy(const World& world, Cell cell);

void closeDoor(World& world, Cell cell);

/// For a body that is put in a doorway, where it has not walked.
void flingOpen(World& world, Cell cell);

/// Brings World::map up to date with the door in that cell.
void markDoor(World& world, Cell cell);

void moveDoors(World& world);

}  // namespace castellan
