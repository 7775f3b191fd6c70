#include "game/sim/signals.hpp"

namespace castellan {

void sendSignal(World& world, SignalId signal) {
    if (signal == kNoSignal || isSent(world, signal)) return;
    world.signals.isSent[signal] = 1;
    world.signals.sent.push_back(signal);
}

void noteDestroyed(World& world, int thing) {
    const SignalId signal = world.level->things[thing].sends;
    if (signal != kNoSignal && --world.signals.standing[signal] == 0) sendSignal(world, signal);
}

void rebuildSignals(World& world) {
    const Level& level = *world.level;
    Signals& signals = world.signals;
    signals.isSent.assign(level.signals.size(), 0);
    signals.standing.resize(level.signals.size());
    signals.missing.clear();
    for (const Condition& condition : level.conditions) signals.missing.push_back(std::ssize(condition.signals));
    for (const SignalId signal : signals.sent) {
        signals.isSent[signal] = 1;
        for (const ConditionId on : level.signals[signal].conditions) --signals.missing[on];
    }
}

}  // namespace castellan
