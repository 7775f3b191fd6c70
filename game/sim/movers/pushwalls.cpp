#include "game/sim/movers/pushwalls.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr int kTicksPerGrind = 35;
constexpr int kGrindDamage = 25;
constexpr Fixed kPushPerTick = Fixed::ratio(1, kPushwallTicksPerCell);
static_assert(kPushPerTick * kPushwallTicksPerCell == 1, "a wall must land exactly on each cell");

/// On a diagonal step it brushes all four cells.
bool isInTheWay(const Actor& actor, Cell cell) {
    return actor.alive() && (cell.x == actor.from.x || cell.x == actor.to.x) &&
           (cell.y == actor.from.y || cell.y == actor.to.y);
}

/// A waiting wall occupies the cell that it wants, which keeps enemies from stepping back in.
void setWaiting(World& world, Pushwall& wall, bool waiting) {
    if (waiting != (wall.waitedTicks > 0)) world.occupancy[wall.cellAhead()] += waiting ? 1 : -1;
    wall.waitedTicks = waiting ? wall.waitedTicks + 1 : 0;
}

/// Says whether the cell is free of bodies. Enemies in it are roused, so that they move on; those who stay are ground.
bool clearAway(World& world, Pushwall& wall, Cell cell) {
    const bool grinds = wall.waitedTicks >= kPushwallPatienceTicks && wall.waitedTicks % kTicksPerGrind == 0;
    bool clear = !playerOverlaps(world.player, cell);
    for (Actor& actor : world.actors) {
        if (!isInTheWay(actor, cell)) continue;
        rouse(world, actor);
        if (grinds) hurtEnemy(world, actor, kGrindDamage);
        clear = false;
    }
    setWaiting(world, wall, !clear);
    return clear;
}

/// Remains and what they dropped are left behind the wall, so that a boss's key is never buried.
void uncoverRemains(World& world, Cell covered, Cell behind) {
    for (Item& item : world.items) {
        if (item.thing < 0 && cellAt(item.position) == covered) item.position = centreOf(behind);
    }
    for (Actor& actor : world.actors) {
        if (cellAt(actor.position) != covered) continue;
        actor.position = actor.previousPosition = centreOf(behind);
        actor.from = actor.to = behind;
    }
}

void slide(World& world, Pushwall& wall) {
    const Cell leaving = wall.cell();
    wall.travelled += kPushPerTick;
    const int block = static_cast<int>(&wall - world.pushwalls.data());
    liftBlock(world.map, block);
    placeBlock(world.map, block, wall.cornerAfter(wall.travelled));
    if (wall.cell() == leaving) return;
    world.hunt.reset({});
    uncoverRemains(world, wall.cell(), leaving);
}

}  // namespace

void pushWall(World& world, Cell cell, Face heading) {
    if (!canSlide(world.map[cell], world.map[cell + stepOf(heading)])) {
        world.events.push_back({.kind = Event::Kind::WallStuck, .position = centreOf(cell), .sound = "locked"});
        return;
    }
    Pushwall& wall = world.pushwalls[world.level->map[cell].mover];
    wall.motion = Pushwall::Motion::Sliding;
    wall.heading = heading;
    ++world.found.secrets;
    sendSignal(world, world.level->typeAt(cell).sends);
    world.events.push_back({.kind = Event::Kind::WallPushed, .position = centreOf(cell), .sound = "pushwall"});
    world.events.push_back(
        {.kind = Event::Kind::SecretFound, .position = centreOf(cell), .sound = "secret", .atPlayer = true});
}

void movePushwalls(World& world) {
    for (Pushwall& wall : world.pushwalls) {
        if (wall.motion != Pushwall::Motion::Sliding) continue;
        if (wall.cell() == wall.leadingCell()) {
            const Cell ahead = wall.cellAhead();
            if (wall.cellsHeld == kPushwallCells || !canSlide(world.map[wall.cell()], world.map[ahead])) {
                setWaiting(world, wall, false);
                wall.motion = Pushwall::Motion::Spent;
                continue;
            }
            if (!clearAway(world, wall, ahead)) continue;
            ++wall.cellsHeld;
            world.hunt.reset({});
        }
        slide(world, wall);
    }
}

}  // namespace castellan
