#include "game/sim/signals.hpp"

#include <utility>
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/exit.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/treading.hpp"
#include "game/sim/things.hpp"

namespace castellan {
namespace {

constexpr Fixed kPlainViewCells = 16;

/// Whether the player has seen anything move, of all that the signals of one tick have set going.
class Witness {
public:
    explicit Witness(const World& world) : world_(world) {}

    void noteMoving(Cell cell) {
        anyMoved_ = true;
        anySeen_ = anySeen_ || isInPlainView(cell);
    }
    bool missedIt() const { return anyMoved_ && !anySeen_; }

private:
    bool isInPlainView(Cell cell) const {
        const Point3 eye = world_.player.eye();
        const Position offset = centreOf(cell) - eye.position;
        if (boxDistance(offset, {}) > kPlainViewCells) return false;
        const Fixed distance = length(offset);
        if (distance <= 2) return true;
        // A shut door or a raised floor hides its own middle.
        return dot(offset, direction(world_.player.angle)) > distance / 2 &&
               freeDistance(world_, eye, offset / distance, 0, distance) >= distance - 1;
    }

    const World& world_;
    bool anyMoved_ = false;
    bool anySeen_ = false;
};

void meet(World& world, const Condition& condition, Witness& witness) {
    for (const Cell cell : condition.cells) {
        const int floor = world.level->movingFloorAt(cell);
        if (floor >= 0) sendFloor(world, floor, world.level->movingFloors[floor].to);
        if (world.map[cell].isDoor) holdDoorOpen(world, cell);
        if (floor >= 0 || world.map[cell].isDoor) witness.noteMoving(cell);
    }
    for (const int thing : condition.things) bringInThing(world, thing);
}

bool isDestructibleSender(const Level& level, const Thing& thing) {
    return thing.sends != kNoSignal && level.definitions[thing.definition].isActor();
}

}  // namespace

void sendSignal(World& world, SignalId signal) {
    if (signal == kNoSignal || isSent(world, signal)) return;
    world.signals.isSent[signal] = 1;
    world.signals.sent.push_back(signal);
}

void trip(World& world, Cell cell) {
    if (std::exchange(world.signals.isTripped[cell], 1) != 0) return;
    const CellType& type = world.level->typeAt(cell);
    world.signals.tripped.push_back(cell);
    // A plate that cannot be seen is a tripwire, and is not heard either.
    const std::string_view sound = type.isLever() ? "lever" : type.usedFloor != kNoTexture ? "plate" : "";
    world.events.push_back({.kind = Event::Kind::Tripped, .position = centreOf(cell), .sound = sound});
    sendSignal(world, type.sends);
}

void noteDestroyed(World& world, int thing) {
    const SignalId signal = world.level->things[thing].sends;
    if (signal != kNoSignal && --world.signals.standing[signal] == 0) sendSignal(world, signal);
}

void sendOpeningSignals(World& world) {
    for (const Thing& thing : world.level->things) {
        if (isDestructibleSender(*world.level, thing) && world.signals.standing[thing.sends] == 0)
            sendSignal(world, thing.sends);
    }
    carryOutSignals(world);
}

void carryOutSignals(World& world) {
    const Level& level = *world.level;
    Signals& signals = world.signals;
    if (signals.carriedOut == signals.sent.size()) return;
    Witness witness(world);
    while (signals.carriedOut < signals.sent.size()) {
        const Signal& signal = level.signals[signals.sent[signals.carriedOut++]];
        for (const ConditionId on : signal.conditions) {
            if (--signals.missing[on] == 0) meet(world, level.conditions[on], witness);
        }
        for (const Cell door : signal.locks) markDoor(world, door);
        if (signals.carriedOut < signals.sent.size() || world.outcome != Outcome::Playing) continue;
        // What has woken or arrived underfoot may send more.
        takeItemsInReach(world);
        standInCell(world);
    }
    world.hunt.reset({});
    if (isSent(world, level.endsOn) && world.outcome == Outcome::Playing) return takeExit(world, kNoExitCell);
    if (!witness.missedIt()) return;
    world.events.push_back(
        {.kind = Event::Kind::MovedFarOff, .position = world.player.position, .sound = "signal", .atPlayer = true});
}

void rebuildSignals(World& world) {
    const Level& level = *world.level;
    Signals& signals = world.signals;
    signals.carriedOut = signals.sent.size();
    signals.isSent.assign(level.signals.size(), 0);
    signals.missing.clear();
    for (const Condition& condition : level.conditions)
        signals.missing.push_back(static_cast<int>(condition.signals.size()));
    for (const SignalId signal : signals.sent) {
        signals.isSent[signal] = 1;
        for (const ConditionId on : level.signals[signal].conditions) --signals.missing[on];
    }

    signals.isTripped = Grid<std::uint8_t>(level.cells.size());
    for (const Cell cell : signals.tripped) signals.isTripped[cell] = 1;

    signals.standing.assign(level.signals.size(), 0);
    for (const Thing& thing : level.things) {
        if (isDestructibleSender(level, thing) && takesPart(level, thing, world.difficulty))
            ++signals.standing[thing.sends];
    }
    for (const Actor& actor : world.actors) {
        if (!actor.canBeHurt() && world.signalOf(actor) != kNoSignal) --signals.standing[world.signalOf(actor)];
    }
}

}  // namespace castellan
