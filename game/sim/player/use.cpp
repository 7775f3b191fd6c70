#include "game/sim/player/use.hpp"

#include <algorithm>

#include "engine/cast/dda.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/exit.hpp"

namespace castellan {
namespace {

using Kind = UseTarget::Kind;

/// The cell's own, or else that of a thing placed in it.
std::string_view textAt(const World& world, Cell cell) {
    if (const std::string& own = world.level->typeAt(cell).text; !own.empty()) return own;
    for (const Thing& thing : world.level->things) {
        if (!thing.text.empty() && cellAt(thing.position) == cell && appears(thing, world.difficulty))
            return thing.text;
    }
    return {};
}

void showText(World& world, Cell cell) {
    const std::string_view text = textAt(world, cell);
    if (!text.empty())
        world.events.push_back({.kind = Event::Kind::TextShown, .position = centreOf(cell), .text = text});
}

Kind useOfDoor(const World& world, Cell cell) {
    const Door& door = world.doorAt(cell);
    if (door.isOpen()) return doorwayIsBusy(world, cell) ? Kind::Nothing : Kind::CloseDoor;
    if (door.motion == Door::Motion::Opening) return Kind::Nothing;
    return canOpen(world, cell) ? Kind::OpenDoor : Kind::LockedDoor;
}

Kind useOf(const World& world, Cell cell) {
    if (!world.map.tiles.contains(cell) || world.map[cell].isClear()) return Kind::Nothing;
    const CellType& type = world.level->typeAt(cell);
    if (type.kind.isDoor) return useOfDoor(world, cell);
    if (type.kind.shape == Shape::Block) {
        return world.pushwallFrom(cell).motion == Pushwall::Motion::Unpushed ? Kind::Pushwall : Kind::Nothing;
    }
    if (type.kind.blocksBodies && type.exit != Exit::None) return Kind::Exit;
    return textAt(world, cell).empty() ? Kind::Nothing : Kind::Text;
}

UseTarget targetToward(const World& world, Face heading) {
    const Cell cell = cellAt(world.player.position) + stepOf(heading);
    const bool reaches = isWithinReach(world.map[cell - stepOf(heading)], world.map[cell]);
    const Kind kind = reaches ? useOf(world, cell) : Kind::Nothing;
    return {kind, cell, heading, kind == Kind::LockedDoor ? world.level->typeAt(cell).key : kNoDefinition};
}

}  // namespace

bool canOpen(const World& world, Cell cell) {
    const std::vector<DefinitionId>& keys = world.player.keys;
    return world.doorAt(cell).unlocked ||
           std::find(keys.begin(), keys.end(), world.level->typeAt(cell).key) != keys.end();
}

// The nearest compass direction comes first, and then whichever neighbour is under the crosshair.
UseTarget useTarget(const World& world) {
    if (world.outcome != Outcome::Playing) return {};
    const UseTarget ahead = targetToward(world, nearestFace(world.player.angle));
    if (ahead.kind != Kind::Nothing) return ahead;
    Dda<Fixed> gaze({world.player.position, direction(world.player.angle)});
    return targetToward(world, opposite(gaze.step()));
}

void use(World& world) {
    const UseTarget target = useTarget(world);
    if (target.kind == Kind::Nothing) return;
    if (target.kind != Kind::CloseDoor) showText(world, target.cell);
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
        case Kind::Lever:
        case Kind::Lift:
        case Kind::Waiting:
        case Kind::Text:
        case Kind::Nothing: break;
    }
}

void enterCell(World& world, Cell cell) {
    const CellType& type = world.level->typeAt(cell);
    const bool read = std::find(world.textsRead.begin(), world.textsRead.end(), cell) != world.textsRead.end();
    if (type.kind.isClear() && !read && !textAt(world, cell).empty()) {
        world.textsRead.push_back(cell);
        showText(world, cell);
    }
    if (type.exit != Exit::None) takeExit(world, cell);
}

}  // namespace castellan
