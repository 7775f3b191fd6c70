#pragma once

#include "game/sim/world.hpp"

// What enemies notice and decide, how they attack, and how they move.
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

// How enemies get about: from the centre of one cell to the centre of a neighbour.

/// Hunters find their way from this many cells off, so a tick costs no more on a larger map.
inline constexpr int kHuntRadius = 40;

void holdCells(World& world, const Actor& actor);

/// Leaves it between steps, in the cell where it is.
void releaseCells(World& world, Actor& actor);

/// Each makes one tick's move, and says whether the actor got anywhere.
bool patrolOn(World& world, Actor& actor);
bool chaseOn(World& world, Actor& actor, bool mayChoose);

}  // namespace castellan
