#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// A map's own definitions may make particles that never end.
inline constexpr std::size_t kMostParticles = 1024;
/// How near a projectile must pass to the centre of a body.
inline constexpr Fixed kProjectileReach = Fixed::ratio(7, 16);

/// A projectile that has climbed this high is gone.
inline constexpr Fixed kHighestFlight = 256;

/// Does nothing for kNoDefinition.
void showEffect(World& world, DefinitionId effect, Point3 where);

/// Sends off a Launch state's fan of projectiles. Those that fall are lobbed at the point `distance` along that line.
void launch(World& world, const State& state, Point3 origin, Angle aim, Fixed slope, Fixed distance, bool fromPlayer);

void moveParticles(World& world);

}  // namespace castellan
