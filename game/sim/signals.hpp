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

/// For an enemy or a breakable thing, by its index in Level::things.
void noteDestroyed(World& world, int thing);

/// Works out all that follows from which signals have been sent and which levers and plates tripped.
void rebuildSignals(World& world);

}  // namespace castellan
