#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// What the use button would act on now.
struct UseTarget {
    enum class Kind : std::uint8_t { Nothing, OpenDoor, CloseDoor, LockedDoor, Pushwall, Exit, Text };

    Kind kind = Kind::Nothing;
    Cell cell;
    Face heading = Face::North;        ///< From the player toward it.
    DefinitionId key = kNoDefinition;  ///< What a LockedDoor needs.
};

/// Whether the door in that cell is unlocked, or the player has its key.
bool canOpen(const World& world, Cell cell);

UseTarget useTarget(const World& world);

void use(World& world);

}  // namespace castellan
