#pragma once

#include "game/sim/world.hpp"

// Sight and shots stop at walls and at what is left of a door's panel. Grates, scenery and bodies hide nothing.
namespace castellan {

/// How far a ray goes before it is stopped, or `reach` if that is nearer. The heading is of unit length.
Fixed freeDistance(const World& world, Position origin, Position heading, Fixed reach);

bool lineIsClear(const World& world, Position from, Position to);

/// Adds to World::seen. Each call casts a part of the view, and kSurveyPasses calls in a row cast all of it.
inline constexpr int kSurveyPasses = 8;
void surveyView(World& world, int pass);

}  // namespace castellan
