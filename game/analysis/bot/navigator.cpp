#include "game/analysis/bot/navigator.hpp"

#include <utility>

#include "game/sim/hazards.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/use.hpp"

namespace castellan::bot {
namespace {

constexpr int kTicksPerDetour = 20;
constexpr int kCellsLookedAhead = 6;
/// At a run, with some to spare.
constexpr int kTicksPerCell = 9;
constexpr int kLongestWaitAtHazard = 8 * kTicksPerSecond;

/// Changes whenever a way opens or closes.
int layoutOf(const World& world) {
    int layout = static_cast<int>(world.player.keys.size() + world.signals.sent.size());
    for (const Pushwall& wall : world.pushwalls) layout += wall.cellsHeld + floorToInt(wall.travelled);
    for (const Actor& actor : world.actors)
        layout += !actor.canBeHurt() && world.definition(actor.definition).breakable ? 1 : 0;
    return layout;
}

bool isAllFloorBetween(const World& world, Cell a, Cell b) {
    bool clear = true;
    forEachCell({std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1},
                [&](Cell cell) {
                    clear = clear && isSafeStep(world, a, cell) && world.map[cell].floor == world.map[a].floor &&
                            world.occupancy[cell] == 0;
                });
    return clear;
}

Intent standFacing(const World& world, Cell step, bool use) {
    const Position at = world.player.position;
    return {headingToCentre(at), at + Position{step.x, step.y}, use};
}

}  // namespace

/// Nothing, if the step can be made now.
std::optional<Intent> Navigator::workFloors(const World& world, Cell here, Cell next) const {
    const int own = world.level->movingFloorAt(here);
    const int ahead = world.level->movingFloorAt(next);
    const bool fits = canStep(world.map[here], world.map[next].holding(kFloorTile));
    if (own == ahead && fits) return std::nullopt;
    const auto isUnderWay = [&](int floor) { return floor >= 0 && !world.floors[floor].atRest(); };
    const bool hasNotLeft = own >= 0 && world.floors[own].height == world.floors[own].previousHeight;
    if (fits && !isUnderWay(ahead) && (!isUnderWay(own) || hasNotLeft)) return std::nullopt;
    if (isUnderWay(own) || isUnderWay(ahead)) return standFacing(world, next - here, false);

    const bool ownStopSuits = canStepAtSomeStop({world.map[here], world.map[here]}, stopsOf(world, next));
    for (const Face face : kFaces) {
        const UseTarget target = useTargetToward(world, face);
        const bool helps = ownStopSuits && ahead != own
                               ? target.kind == UseTarget::Kind::CallLift && target.cell == next
                               : target.kind == UseTarget::Kind::RideLift;
        if (helps) return standFacing(world, stepOf(face), true);
    }
    return standFacing(world, next - here, true);
}

/// It sets off across a run of hazards when it can pass them all between strikes or, in the end, the first.
bool Navigator::waitsForHazard(const World& world, Cell here) {
    bool isSafe = true;
    Cell cell = ways_.nextFrom(world, here);
    for (int ticks = 0; hazardAt(world, here) == nullptr && hazardAt(world, cell) != nullptr && isSafe;
         ticks += kTicksPerCell) {
        isSafe = ticksUntilStrike(*hazardAt(world, cell), world.tick + ticks) > 2 * kTicksPerCell;
        const Cell next = ways_.nextFrom(world, cell);
        if (next == cell || ticksAtHazard_ > kLongestWaitAtHazard || ticks > kLongestWaitAtHazard) break;
        cell = next;
    }
    ticksAtHazard_ = isSafe ? 0 : ticksAtHazard_ + 1;
    return !isSafe && damageAt(world, here) == 0;
}

std::optional<Cell> Navigator::breakableAhead(const World& world, Cell here) const {
    for (int steps = 0; steps < kCellsLookedAhead; ++steps) {
        here = ways_.nextFrom(world, here);
        if (ways_.mustBeBroken(world, here)) return here;
        if (world.level->marks[here].isTrigger) break;
    }
    return std::nullopt;
}

std::optional<Intent> Navigator::walkTo(const World& world, const Route& route, Destination destination,
                                        int mostSteps) {
    const Position at = world.player.position;
    const Cell here = cellAt(at);
    const bool sameTrip = destination == destination_;
    // With nothing to fight with, the bot must go round enemies.
    const bool unarmed = !isArmed(world);
    const bool stale = layout_ != layoutOf(world) || (unarmed && world.tick % kTicksPerDetour == 0);
    const bool isLost = !ways_.leadsFrom(here) || (here != destination.cell && ways_.nextFrom(world, here) == here);
    if (!sameTrip || stale || isLost) {
        destination_ = destination;
        layout_ = layoutOf(world);
        ways_.survey(world, route.isRisky);
        ways_.planTo(world, destination, mostSteps, unarmed);
        if (unarmed && !ways_.leadsFrom(here)) ways_.planTo(world, destination, mostSteps);
    }
    const int steps = ways_.stepsFrom(here);
    if (steps == kUnreached) return std::nullopt;
    gainedGround_ |= sameTrip && steps < fewestSteps_;
    if (!sameTrip || steps < fewestSteps_) fewestSteps_ = steps;

    const Cell next = ways_.nextFrom(world, here);
    if (next == here) return headingToCentre(at) == Position{} ? Intent{} : Intent{headingToCentre(at), centreOf(here)};
    if (world.map[here].moves || world.map[next].moves) {
        if (const std::optional<Intent> work = workFloors(world, here, next)) return work;
    }
    if (waitsForHazard(world, here)) return standFacing(world, next - here, false);
    Intent intent;
    if (world.map[next].blocksBodies) {
        intent = standFacing(world, next - here,
                             world.map[next].isDoor && world.doorAt(next).motion != Door::Motion::Opening);
    } else {
        Cell aim = next;
        for (int i = 0; i < kCellsLookedAhead && isSafeStep(world, here, aim) &&
                        isAllFloorBetween(world, here, ways_.nextFrom(world, aim));
             ++i)
            aim = ways_.nextFrom(world, aim);
        intent = {headingTo(at, centreOf(aim)), centreOf(aim)};
    }
    intent.toBreak = breakableAhead(world, here);
    return intent;
}

bool Navigator::gainedGround() {
    return std::exchange(gainedGround_, false);
}

}  // namespace castellan::bot
