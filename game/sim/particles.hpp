#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// A map's own definitions may make particles that never end.
inline constexpr std::size_t kMostParticles = 1024;
/// How near a projectile must pass to the centre of a body.
inline constexpr Fixed kProjectileReach = Fixed::ratio(7, 16);

/// Does nothing for kNoDefinition.
void showEffect(World& world, DefinitionId effect, Position where);

/// Sends off a Launch state's fan of projectiles.
void launch(World& world, const State& state, Position origin, Angle aim, bool fromPlayer);

void moveParticles(World& world);

}  // namespace castellan
