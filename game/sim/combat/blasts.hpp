#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// Any more deaths' blasts that are due wait their turn, so a tick's cost is bounded however many kegs go up.
inline constexpr int kMostBlastsPerTick = 8;

/// What a blast there would do to a body with that middle: nothing beyond its radius or behind masonry or a door.
int blastDamage(const World& world, const Blast& blast, Point3 centre, Point3 body);

/// Sets off the definition's blast, if it has one. What that destroys goes off in a later tick, never in this call.
void explode(World& world, DefinitionId source, Point3 centre);

/// Sets off the blasts of the dead as they fall due.
void burnFuses(World& world);

}  // namespace castellan
