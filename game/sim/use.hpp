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

UseTarget useTarget(const World& world);

void use(World& world);

}  // namespace castellan
