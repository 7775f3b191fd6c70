#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

// What the player holds, and when it fires.
namespace castellan {

/// Says whether it is new to the player.
bool addWeapon(World& world, DefinitionId weapon);

/// How much of that kind the player can carry.
int mostAmmo(const World& world, DefinitionId kind);

/// A player who had run dry takes up a gun again.
void addAmmo(World& world, DefinitionId kind, int amount);

/// Whether the player has the ammunition for it.
bool canFire(const World& world, DefinitionId weapon);

/// The widest of all that it launches; 0 if nothing has a blast.
Fixed blastRadiusOf(const World& world, DefinitionId weapon);

/// Puts it in the player's hands at once.
void holdWeapon(World& world, DefinitionId weapon);

/// The highest slot that can be fired, or else what is in hand. One with a blast comes last.
DefinitionId bestWeapon(const World& world);

/// One tick of the weapon's state table, and of the keys that change and fire it.
void handleWeapon(World& world, const Command& command);

/// Carries out an attacking state of the weapon in hand: it spends the rounds, and finds what they hit.
void discharge(World& world, const State& state);

}  // namespace castellan
