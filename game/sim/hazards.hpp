#pragma once

#include "game/sim/world.hpp"

// Floors that hurt, and hazards on a timer.
namespace castellan {

/// Health lost a second on that cell's floor as things stand, as on hard.
Fixed damageAt(const World& world, Cell cell);

/// Null if the cell has none, or its "on" is not met.
const Hazard* hazardAt(const World& world, Cell cell);

/// By the clock alone. 0 while it strikes.
int ticksUntilStrike(const Hazard& hazard, int tick);

/// Hurts whoever is on a floor that hurts, or in a hazard as it strikes.
void runHazards(World& world);

/// Only for show: where the crusher in that cell is on that tick, over whoever is under it now.
Fixed crusherCeiling(const World& world, Cell cell, int tick);

}  // namespace castellan
