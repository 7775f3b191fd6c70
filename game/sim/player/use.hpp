#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// What the use button would act on now.
struct UseTarget {
    enum class Kind : std::uint8_t {
        Nothing,
        OpenDoor,
        CloseDoor,
        LockedDoor,
        Pushwall,
        Exit,
        Text,
        Lever,
        CallLift,
        RideLift,
        Waiting,  ///< For a signal.
        Sealed,   ///< By one, for good.
    };

    Kind kind = Kind::Nothing;
    Cell cell;
    Face heading = Face::North;        ///< From the player toward it.
    DefinitionId key = kNoDefinition;  ///< What a LockedDoor needs.
};

/// Whether a player on one cell's floor can take or use what is in a neighbour: a door at any height, and all else
/// within a cell of its floor. Whatever can be stepped into and back from is within reach.
constexpr bool isWithinReach(const Tile& from, const Tile& to) {
    const Fixed hands = from.floor + kHalf;
    return hands >= to.floor && hands <= (to.isDoor ? to.ceiling : to.floor + 1);
}

/// Whether the door in that cell is unlocked or the player has its key, and no signal bars it.
bool canOpen(const World& world, Cell cell);

UseTarget useTarget(const World& world);

/// For a player who faces squarely that way.
UseTarget useTargetToward(const World& world, Face heading);

void use(World& world);

/// The text of a cell, or of a thing that is there, if it has one.
std::string_view textAt(const World& world, Cell cell);

}  // namespace castellan
