#include "game/sim/player/use.hpp"

#include <algorithm>

#include "engine/cast/dda.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/exit.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

using Kind = UseTarget::Kind;

void showText(World& world, Cell cell) {
    const std::string_view text = textAt(world, cell);
    if (!text.empty())
        world.events.push_back({.kind = Event::Kind::TextShown, .position = centreOf(cell), .text = text});
}

Kind useOfDoor(const World& world, Cell cell) {
    const DoorRule rule = doorRuleAt(world, cell);
    if (rule == DoorRule::HeldOpen) return Kind::Nothing;
    if (rule == DoorRule::Barred) return world.level->typeAt(cell).on == kAlways ? Kind::Sealed : Kind::Waiting;
    const Door& door = world.doorAt(cell);
    if (door.isOpen()) return doorwayIsBusy(world, cell) ? Kind::Nothing : Kind::CloseDoor;
    if (door.motion == Door::Motion::Opening) return Kind::Nothing;
    return canOpen(world, cell) ? Kind::OpenDoor : Kind::LockedDoor;
}

Kind useOf(const World& world, Cell cell) {
    if (!world.map.tiles.contains(cell) || world.map[cell].isClear()) return Kind::Nothing;
    const CellType& type = world.level->typeAt(cell);
    if (type.kind.isDoor) return useOfDoor(world, cell);
    const auto ifAwake = [&](Kind kind) { return isMet(world, type.on) ? kind : Kind::Waiting; };
    if (type.kind.shape == Shape::Block) {
        const bool moves = world.pushwallFrom(cell).motion == Pushwall::Motion::Unpushed && isMet(world, type.on);
        return moves ? Kind::Pushwall : Kind::Nothing;
    }
    if (type.kind.blocksBodies && type.exit != Exit::None) return ifAwake(Kind::Exit);
    if (type.isLever() && world.signals.isTripped[cell] == 0) return ifAwake(Kind::Lever);
    return textAt(world, cell).empty() ? Kind::Nothing : Kind::Text;
}

bool canCallLift(const World& world, Cell cell, Cell from) {
    const int lift = liftAt(*world.level, cell);
    return lift >= 0 && lift != liftAt(*world.level, from) &&
           world.floors[lift].target != stopCalledFrom(world, cell, from);
}

UseTarget neighbourToward(const World& world, Face heading) {
    const Cell here = cellAt(world.player.position);
    const Cell cell = here + stepOf(heading);
    if (canCallLift(world, cell, here)) return {Kind::CallLift, cell, heading};
    const Kind kind = isWithinReach(world.map[here], world.map[cell]) ? useOf(world, cell) : Kind::Nothing;
    return {kind, cell, heading, kind == Kind::LockedDoor ? world.level->typeAt(cell).key : kNoDefinition};
}

/// With nothing else to use, a rider works the lift.
UseTarget orLiftUnderfoot(const World& world, const UseTarget& target) {
    const Cell here = cellAt(world.player.position);
    const int lift = liftAt(*world.level, here);
    const bool rides = target.kind == Kind::Nothing && lift >= 0 && world.floors[lift].atRest();
    return rides ? UseTarget{Kind::RideLift, here, target.heading} : target;
}

}  // namespace

bool canOpen(const World& world, Cell cell) {
    const std::vector<DefinitionId>& keys = world.player.keys;
    if (doorRuleAt(world, cell) == DoorRule::Barred) return false;
    return world.doorAt(cell).unlocked ||
           std::find(keys.begin(), keys.end(), world.level->typeAt(cell).key) != keys.end();
}

// The nearest compass direction comes first, and then whichever neighbour is under the crosshair.
UseTarget useTarget(const World& world) {
    if (world.outcome != Outcome::Playing) return {};
    const UseTarget ahead = neighbourToward(world, nearestFace(world.player.angle));
    if (ahead.kind != Kind::Nothing) return ahead;
    Dda<Fixed> gaze({world.player.position, direction(world.player.angle)});
    return useTargetToward(world, opposite(gaze.step()));
}

UseTarget useTargetToward(const World& world, Face heading) {
    return orLiftUnderfoot(world, neighbourToward(world, heading));
}

void use(World& world) {
    const UseTarget target = useTarget(world);
    if (target.kind == Kind::Nothing) return;
    if (target.kind != Kind::CloseDoor && target.kind != Kind::RideLift) showText(world, target.cell);
    switch (target.kind) {
        case Kind::OpenDoor:
            world.doorAt(target.cell).unlocked = true;
            world.hunt.reset({});
            openDoor(world, target.cell);
            break;
        case Kind::CloseDoor: closeDoor(world, target.cell); break;
        case Kind::LockedDoor:
            world.events.push_back({.kind = Event::Kind::DoorLocked,
                                    .position = centreOf(target.cell),
                                    .subject = target.key,
                                    .sound = "locked"});
            break;
        case Kind::Pushwall: pushWall(world, target.cell, target.heading); break;
        case Kind::Exit: takeExit(world, target.cell); break;
        case Kind::Lever: trip(world, target.cell); break;
        case Kind::CallLift:
        case Kind::RideLift:
            sendFloor(world, liftAt(*world.level, target.cell),
                      stopCalledFrom(world, target.cell, cellAt(world.player.position)));
            break;
        case Kind::Waiting:
        case Kind::Sealed:
            world.events.push_back(
                {.kind = Event::Kind::NoResponse, .position = centreOf(target.cell), .sound = "locked"});
            break;
        case Kind::Text:
        case Kind::Nothing: break;
    }
}

std::string_view textAt(const World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    // What waits to be used may say what it waits for.
    const bool isToBeUsed = type.kind.isDoor || type.isLever() || type.exit != Exit::None;
    if (!type.text.empty() && (isToBeUsed || isMet(world, type.on))) return type.text;
    for (const Thing& thing : world.level->things) {
        if (!thing.text.empty() && cellAt(thing.position) == cell && isPresent(world, thing)) return thing.text;
    }
    return {};
}

}  // namespace castellan
