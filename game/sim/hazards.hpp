#pragma once

#include "game/sim/world.hpp"

// Floors that hurt, and hazards on a timer.
namespace castellan {

inline constexpr int kHazardWarningTicks = 56;
inline constexpr int kHazardStrikeTicks = 42;

/// Health lost a second on that cell's floor as things stand, as on hard.
Fixed damageAt(const World& world, Cell cell);

struct HazardPhase {
    enum class Stage : std::uint8_t { Resting, Warning, Striking };

    Stage stage = Stage::Resting;
    int ticksIn = 0;
};

/// By the clock alone: a hazard whose "on" is not met rests, whatever this says.
HazardPhase phaseOf(const Hazard& hazard, int tick);

/// 0 while it strikes.
int ticksUntilStrike(const Hazard& hazard, int tick);

/// Hurts whoever is on a floor that hurts, or in a hazard as it strikes.
void runHazards(World& world);

/// Only for show: where the crusher in that cell is on that tick, over whoever is under it now.
Fixed crusherCeiling(const World& world, Cell cell, int tick);

}  // namespace castellan
