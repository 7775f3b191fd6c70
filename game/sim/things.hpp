#pragma once

#include "game/sim/world.hpp"

// Bringing what the map places into the world.
namespace castellan {

/// Whether it will ever be in play. An enemy or a breakable thing that was put in a wall never is.
bool takesPart(const Level& level, const Thing& thing, Difficulty difficulty);

/// Solid scenery that cannot be broken.
inline bool isObstacle(const Definition& definition) {
    return definition.appearance.solid && !definition.breakable;
}

/// An item, an enemy or a breakable thing, by its index in Level::things. Other scenery needs no place in the world.
void addThing(World& world, int index);

/// For a thing whose signal has come. An enemy arrives hunting.
void bringInThing(World& world, int index);

void showArrival(World& world, DefinitionId definition, Position position, std::string_view sound);

}  // namespace castellan
