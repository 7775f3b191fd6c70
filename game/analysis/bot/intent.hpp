#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan::bot {

/// What the bot wants of one tick, in the world's terms. Feet and eyes may want different things.
struct Intent {
    Position heading;  ///< Of unit length, or zero to stand.
    std::optional<Position> lookAt{};
    bool use = false;   ///< Once it faces `lookAt`.
    bool fire = false;  ///< Likewise.
    DefinitionId weapon = kNoDefinition;
    std::optional<Cell> toBreak{};  ///< Scenery that bars the way ahead.
};

Command commandFor(const World& world, const Intent& intent);

/// Of unit length, or zero if the two are one place.
Position headingTo(Position from, Position to);

/// Of the cell that it is in; zero once it is near enough.
Position headingToCentre(Position from);

}  // namespace castellan::bot
