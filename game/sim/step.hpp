#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// Raised by any change to the code that could make an old demo play out differently.
inline constexpr int kRulesVersion = 2;

/// Advances one tick, and leaves what happened in World::events. After a death the world goes on, and the player
/// turns to the killer; after an exit it stands still.
void step(World& world, const Command& command);

/// Gives the world's lists room for what play adds to them, so that a step need not allocate. A copy has no such room.
void reserveForPlay(World& world);

/// Sets every `previous...` member to the present.
void rememberPlaces(World& world);

/// Whether every index, place and amount in it is one that the rules can go on from. It reads none of what follows
/// from the rest, so it can judge a world straight from a file.
bool fitsItsLevel(const World& world);

}  // namespace castellan
