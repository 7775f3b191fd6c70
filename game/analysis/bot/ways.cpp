#include "game/analysis/bot/ways.hpp"

#include "game/sim/hazards.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/treading.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan::bot {
namespace {

constexpr int kStepsBeyond = 6;
// What each is worth, in steps of a way round it.
constexpr int kHazardSteps = 20;
constexpr int kHurtingFloorSteps = 40;
constexpr int kBreakingSteps = 30;

bool endsLevel(const World& world, Cell cell) {
    return world.level->typeAt(cell).exit != Exit::None && isMet(world, world.level->typeAt(cell).on);
}

Stops clearedStops(const World& world, Cell cell) {
    Stops stops = stopsOf(world, cell);
    for (Tile& stop : stops) stop = stop.holding(kFloorTile);
    return stops;
}

}  // namespace

Destination destinationOf(const Goal& goal) {
    return {goal.from, goal.kind == Goal::Kind::Tread || (goal.kind == Goal::Kind::Fetch && goal.cell == goal.from)};
}

bool isSafeStep(const World& world, Cell from, Cell to) {
    const Level& level = *world.level;
    if (from == to && level.marks[to].isTrigger) return true;
    if (!canStep(world.map[from], world.map[to]) || !canStep(world.map[to], world.map[from]) || endsLevel(world, to))
        return false;
    const CellType& type = level.typeAt(to);
    const bool mayShut = type.lockedBy != kNoSignal && doorRuleAt(world, to) == DoorRule::Usual;
    const bool isSettled =
        level.movingFloorAt(to) == level.movingFloorAt(from) && type.movesTo && !type.isPlate() && !type.destination;
    return !mayShut && (!level.marks[to].isTrigger || isSettled) && hazardAt(world, to) == nullptr &&
           damageAt(world, to) == 0;
}

bool isArmed(const World& world) {
    return std::ranges::any_of(world.player.weapons, [&](DefinitionId id) { return canFire(world, id); });
}

void Ways::survey(const World& world, std::span<const char> isRisky) {
    const Level& level = *world.level;
    const auto isAvoided = [&](SignalId signal) {
        return signal != kNoSignal && !isRisky.empty() && isRisky[signal] != 0 && !isSent(world, signal);
    };
    triggers_.clear();
    breakables_.clear();
    teleportersTo_.clear();
    for (SignalId signal = 0; signal < std::ssize(isRisky); ++signal) {
        if (!isAvoided(signal)) continue;
        for (const Cell plate : level.signals[signal].plates) {
            if (level.map[plate].isDoor || isMet(world, level.typeAt(plate).on))
                triggers_.insert(level.cells.indexOf(plate));
        }
    }
    for (const Item& item : world.items) {
        if (!item.taken && item.thing >= 0 && isAvoided(level.things[item.thing].sends))
            triggers_.insert(level.cells.indexOf(cellAt(item.position)));
    }
    for (const Actor& actor : world.actors) {
        if (actor.mind != Actor::Mind::Inert || !world.definition(actor.definition).appearance.solid) continue;
        if (!isAvoided(world.signalOf(actor)) && isArmed(world)) ++breakables_[level.cells.indexOf(actor.from)];
    }
    for (const Cell pad : level.teleporters) {
        if (const std::optional<Cell> place = teleportFrom(world, pad))
            teleportersTo_.emplace(level.cells.indexOf(*place), pad);
    }
}

bool Ways::canEnter(const World& world, Cell cell) const {
    const Tile& tile = world.map[cell];
    if (!world.map.tiles.contains(cell) || (tile.shape != Shape::Open && !tile.isDoor)) return false;
    const int index = world.seen.indexOf(cell);
    if (tile.isDoor
            ? !canOpen(world, cell)
            : tile.blocksBodies && (!breakables_.contains(index) || breakables_.at(index) < world.obstacles[cell]))
        return false;
    return !endsLevel(world, cell) && !triggers_.contains(index);
}

bool Ways::canStep(const World& world, Cell from, Cell to) {
    if (!world.map[from].moves && !world.map[to].moves)
        return castellan::canStep(world.map[from], world.map[to].holding(kFloorTile));
    return canStepAtSomeStop(clearedStops(world, from), clearedStops(world, to));
}

int Ways::costOfEntering(const World& world, Cell cell) const {
    return 1 + (hazardAt(world, cell) != nullptr ? kHazardSteps : 0) +
           (damageAt(world, cell) > 0 ? kHurtingFloorSteps : 0) + (mustBeBroken(world, cell) ? kBreakingSteps : 0);
}

/// Where a step into that cell ends, if not there.
std::optional<Cell> Ways::leapFrom(const World& world, Cell cell) const {
    if (teleportersTo_.empty() || Destination{cell, true} == destination_) return std::nullopt;
    return teleportFrom(world, cell);
}

void Ways::planTo(const World& world, Destination destination, int mostSteps, bool roundEnemies) {
    destination_ = destination;
    const Cell here = cellAt(world.player.position);
    const auto costOfStep = [&](Cell cell, Cell ahead) {
        if (roundEnemies && world.occupancy[cell] > 0 && cell != here) return kUnreached;
        return (cell == here || canEnter(world, cell)) && canStep(world, cell, ahead) ? costOfEntering(world, ahead)
                                                                                      : kUnreached;
    };
    const auto isFarEnough = [&](Cell ahead) { return field_.costTo(ahead) - kStepsBeyond >= field_.costTo(here); };
    const auto leadsIn = [&](Cell cell) { return cell != here || cell == destination.cell || canEnter(world, cell); };
    field_.reset(world.map.bounds());
    field_.addSource(destination.cell);
    field_.spread(
        [&](Cell ahead, Cell cell) {
            return isFarEnough(ahead) || leapFrom(world, ahead) || !leadsIn(ahead) ? kUnreached
                                                                                   : costOfStep(cell, ahead);
        },
        mostSteps,
        [&](Cell place) {
            for (auto [entry, end] = teleportersTo_.equal_range(world.seen.indexOf(place)); entry != end; ++entry) {
                const Cell pad = entry->second;
                for (const Face face : kFaces) {
                    const Cell cell = pad + stepOf(face);
                    if (!world.map.tiles.contains(cell) || !canEnter(world, pad)) continue;
                    if (const int cost = costOfStep(cell, pad); cost != kUnreached) field_.addSource(cell, cost);
                }
            }
        });
}

/// Of two equally good steps it takes the one along the larger gap, which crosses a room diagonally.
Cell Ways::nextFrom(const World& world, Cell cell) const {
    Cell best = cell;
    int widestGap = INT_MIN;
    for (const Face face : kFaces) {
        const Cell next = cell + stepOf(face);
        const int gap = dot(destination_.cell - cell, stepOf(face));
        const std::optional<Cell> place = leapFrom(world, next);
        const int beyond = field_.costTo(place.value_or(next));
        if (beyond == kUnreached || gap <= widestGap || beyond + costOfEntering(world, next) > field_.costTo(cell))
            continue;
        if (!canStep(world, cell, next) || ((place || next != destination_.cell) && !canEnter(world, next))) continue;
        best = next;
        widestGap = gap;
    }
    return best;
}

}  // namespace castellan::bot
