#pragma once

#include "game/sim/world.hpp"

namespace castellan {

/// Never, of kNoSignal.
inline bool isSent(const World& world, SignalId signal) {
    return signal != kNoSignal && world.signals.isSent[signal] != 0;
}

inline bool isMet(const World& world, ConditionId on) {
    return on == kAlways || world.signals.missing[on] == 0;
}

/// Whether it has a place on this difficulty, and has arrived.
inline bool isPresent(const World& world, const Thing& thing) {
    return appears(thing, world.difficulty) && isMet(world, thing.on);
}

inline DoorRule doorRuleAt(const World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    return doorRule(type, isMet(world, type.on), isSent(world, type.lockedBy));
}

/// What waits for it follows at the end of the tick. Sending it again, or sending kNoSignal, does nothing.
void sendSignal(World& world, SignalId signal);

/// Pulls the lever or presses the plate in that cell, unless that has been done.
void trip(World& world, Cell cell);

/// For an enemy or a breakable thing, by its index in Level::things.
void noteDestroyed(World& world, int thing);

/// Those whose enemies and breakable things have no part in this difficulty.
void sendOpeningSignals(World& world);

/// Lets all that waits for the signals of this tick happen.
void carryOutSignals(World& world);

/// Works out the members of World::signals that follow from the rest of the world.
void rebuildSignals(World& world);

}  // namespace castellan
