#pragma once

#include "game/sim/world.hpp"

// What enemies notice and decide, how they attack, and how they move.
namespace castellan {

/// How many cells enemies see, and how many steps a shot carries to them.
inline constexpr int kSightCells = 32;
inline constexpr int kEarshotSteps = 24;

/// An enemy or breakable scenery, whole, in no state yet, and not yet in the world.
Actor makeActor(const World& world, DefinitionId definition, Position position, Angle angle);

/// kNoState goes back to what the actor does when nothing else is afoot: standing, patrolling or chasing.
void enterState(World& world, Actor& actor, StateId id);

/// An unaware enemy will begin to hunt once it has had time to react.
void rouse(World& world, Actor& actor);

void beginHunt(World& world, Actor& actor);

/// Finds where a shot fired in that cell is heard.
void floodSound(const TileMap& map, Cell source, DistanceField& heard);

/// Rouses all within earshot of that cell, except those in ambush.
void makeNoise(World& world, Cell source);

/// And the state tables of breakable scenery and of the dead.
void runEnemies(World& world);

// Enemies that bring in others.

/// Of the living and the dead together. Past it, a new one takes the place of remains, or does not come.
inline constexpr int kMostSummoned = 64;

/// How many of those that it summoned are alive.
int followersOf(const World& world, const Actor& summoner);

/// Brings in the enemies that were summoned in this tick. It adds to World::actors.
void answerSummonses(World& world);

// How enemies get about: from the centre of one cell to the centre of a neighbour.

/// Hunters find their way from this many cells off, so a tick costs no more on a larger map.
inline constexpr int kHuntRadius = 40;

void holdCells(World& world, const Actor& actor);

/// Of breakable scenery: counts it into its cell (1) or out of it (-1), if it is solid.
void addBulk(World& world, const Actor& actor, int change);

/// Leaves it between steps, in the cell where it is.
void releaseCells(World& world, Actor& actor);

/// Whether an enemy of that kind could go straight from a cell to its neighbour now, with no door to open.
bool canPass(const World& world, const EnemyRules& rules, Cell from, Cell to);

/// One tick of an airborne actor's rising and sinking, or of its fall.
void hover(World& world, Actor& actor);

/// Each makes one tick's move, and says whether the actor got anywhere.
bool patrolOn(World& world, Actor& actor);
bool chaseOn(World& world, Actor& actor, bool mayChoose);

}  // namespace castellan
