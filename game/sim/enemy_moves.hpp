#pragma once

#include "game/sim/world.hpp"

// How enemies get about: from the centre of one cell to the centre of a neighbour.
namespace castellan {

/// Hunters find their way from this many cells off, so a tick costs no more on a larger map.
inline constexpr int kHuntRadius = 40;

void holdCells(World& world, const Actor& actor);

/// Leaves it between steps, in the cell where it is.
void releaseCells(World& world, Actor& actor);

/// Each makes one tick's move, and says whether the actor got anywhere.
bool patrolOn(World& world, Actor& actor);
bool chaseOn(World& world, Actor& actor, bool mayChoose);

}  // namespace castellan
