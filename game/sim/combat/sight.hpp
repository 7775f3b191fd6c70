#pragma once

#include "game/sim/world.hpp"

// Sight and shots stop at masonry and at what is left of a door's panel. Grates, scenery and bodies hide nothing.
namespace castellan {

/// How far over the ground a ray goes before it is stopped, or `reach` if that is nearer. The heading is of unit
/// length, and the ray rises by `slope` for each cell.
Fixed freeDistance(const World& world, Point3 origin, Position heading, Fixed slope, Fixed reach);

bool lineIsClear(const World& world, Point3 from, Point3 to);

/// A body's middle, head and legs.
constexpr std::array<Fixed, 3> heightsToAimAt(Point3 middle) {
    return {middle.z, middle.z + Fixed::ratio(1, 4), middle.z - Fixed::ratio(1, 4)};
}

/// The first of those that can be seen from a point.
std::optional<Fixed> visiblePartOf(const World& world, Point3 from, Point3 middle);

inline bool seesPlayer(const World& world, const Actor& actor) {
    return visiblePartOf(world, world.eyeOf(actor), world.player.eye()).has_value();
}

/// Whether a living enemy that can be seen is within half a cell of the line that the player looks along.
bool isAimOnEnemy(const World& world);

/// Adds to World::seen. Each call casts a part of the view, and kSurveyPasses calls in a row cast all of it.
inline constexpr int kSurveyPasses = 8;
void surveyView(World& world, int pass);

}  // namespace castellan
