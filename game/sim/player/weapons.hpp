#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

// What the player holds, and when it fires.
namespace castellan {

/// Says whether it is new to the player.
bool addWeapon(World& world, DefinitionId weapon);

/// A player who had run dry takes up a gun again.
void addAmmo(World& world, int rounds);

/// Puts it in the player's hands at once.
void holdWeapon(World& world, DefinitionId weapon);

/// The highest slot that can be fired, or else what is in hand.
DefinitionId bestWeapon(const World& world);

/// One tick of the weapon's state table, and of the keys that change and fire it.
void handleWeapon(World& world, const Command& command);

/// Carries out an attacking state of the weapon in hand: it spends the rounds, and finds what they hit.
void discharge(World& world, const State& state);

}  // namespace castellan
