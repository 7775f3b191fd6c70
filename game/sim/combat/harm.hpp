#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// A bullet does all its damage up close, and less with distance, down to half.
int rollBulletDamage(Rng& rng, Range damage, Fixed distance);

/// The damage is as on hard; the lower difficulties lessen it, and armour takes half of what is left.
void hurtPlayer(World& world, int damage, Position source);

/// Or breakable scenery. An enemy that has not yet begun to hunt takes double.
void hurtEnemy(World& world, Actor& actor, int damage);

/// Kills an enemy or breaks scenery, shielded or not. `damage` is only reported.
void destroy(World& world, Actor& actor, int damage);

}  // namespace castellan
