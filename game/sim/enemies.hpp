#pragma once

#include "game/sim/world.hpp"

// What enemies notice and decide, and how they attack.
namespace castellan {

/// How many cells enemies see, and how many steps a shot carries to them.
inline constexpr int kSightCells = 32;
inline constexpr int kEarshotSteps = 24;

/// kNoState goes back to what the actor does when nothing else is afoot: standing, patrolling or chasing.
void enterState(World& world, Actor& actor, StateId id);

/// An unaware enemy will begin to hunt once it has had time to react.
void rouse(World& world, Actor& actor);

void beginHunt(World& world, Actor& actor);

/// Finds where a shot fired in that cell is heard.
void floodSound(const TileMap& map, Cell source, DistanceField& heard);

/// Rouses all within earshot of the player, except those in ambush.
void makeNoise(World& world);

void runEnemies(World& world);

}  // namespace castellan
