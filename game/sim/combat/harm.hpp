#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// A bullet does all its damage up close, and less with distance, down to half.
int rollBulletDamage(Rng& rng, Range damage, Fixed distance);

/// The damage is as on hard; the lower difficulties lessen it, and armour takes half of what is left.
void hurtPlayer(World& world, int damage, Position source);

/// In the units of Player::burn.
inline constexpr std::int64_t kBurnPerPoint = std::int64_t{Fixed::kOne} * kTicksPerSecond * 100;

/// One tick on a floor that hurts. Armour is no help.
void burnPlayer(World& world, Fixed damagePerSecond);

/// Or breakable scenery. An enemy that has not yet begun to hunt takes double.
void hurtEnemy(World& world, Actor& actor, int damage);

/// Kills an enemy or breaks scenery, shielded or not. `damage` is only reported.
void destroy(World& world, Actor& actor, int damage);

}  // namespace castellan
