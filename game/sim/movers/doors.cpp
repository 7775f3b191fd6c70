#include "game/sim/movers/doors.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr Fixed kSlidePerTick = Fixed::fromRaw(Fixed::kOne / kDoorSlideTicks + 1);

bool holdsTheLiving(const World& world, Cell cell) {
    return world.occupancy[cell] > 0 || playerOverlaps(world.player, cell);
}

void standOpen(World& world, Cell cell, DoorRule rule) {
    Door& door = world.doorAt(cell);
    if (door.holdTicks > 0) --door.holdTicks;
    const bool shuts =
        rule == DoorRule::Barred ? !holdsTheLiving(world, cell) : door.holdTicks == 0 && !doorwayIsBusy(world, cell);
    if (shuts) closeDoor(world, cell);
}

}  // namespace

void openDoor(World& world, Cell cell) {
    Door& door = world.doorAt(cell);
    if (door.motion == Door::Motion::Open || door.motion == Door::Motion::Opening) return;
    door.motion = Door::Motion::Opening;
    markDoor(world, cell);
    world.events.push_back({.kind = Event::Kind::DoorOpening, .position = centreOf(cell), .sound = "door-open"});
}

void holdDoorOpen(World& world, Cell cell) {
    world.doorAt(cell).unlocked = true;
    openDoor(world, cell);
    markDoor(world, cell);
}

bool doorwayIsBusy(const World& world, Cell cell) {
    return world.doorAt(cell).propped || holdsTheLiving(world, cell);
}

void closeDoor(World& world, Cell cell) {
    world.doorAt(cell).motion = Door::Motion::Closing;
    markDoor(world, cell);
    world.events.push_back({.kind = Event::Kind::DoorClosing, .position = centreOf(cell), .sound = "door-close"});
}

void flingOpen(World& world, Cell cell) {
    Door& door = world.doorAt(cell);
    door.motion = Door::Motion::Open;
    door.openness = 1;
    door.holdTicks = kDoorHoldTicks;
    markDoor(world, cell);
}

void markDoor(World& world, Cell cell) {
    const Door& door = world.doorAt(cell);
    Tile& tile = world.map.tiles[cell];
    tile.blocksBodies = !door.isOpen() || doorRuleAt(world, cell) == DoorRule::Barred;
    tile.blocksSound = door.motion == Door::Motion::Shut;
    world.map.panels[world.level->map[cell].mover].openness = door.openness;
}

// Bodies enter only a door that is fully open, so one that has begun to close is sure to stay empty.
void moveDoors(World& world) {
    for (std::size_t i = 0; i < world.doors.size(); ++i) {
        Door& door = world.doors[i];
        const Cell cell = world.level->doors[i];
        switch (door.motion) {
            case Door::Motion::Shut: continue;
            case Door::Motion::Opening:
                door.openness += kSlidePerTick;
                if (door.openness >= 1) flingOpen(world, cell);
                if (doorRuleAt(world, cell) == DoorRule::Barred) closeDoor(world, cell);
                break;
            case Door::Motion::Open:
                if (doorRuleAt(world, cell) == DoorRule::HeldOpen) continue;
                standOpen(world, cell, doorRuleAt(world, cell));
                break;
            case Door::Motion::Closing:
                door.openness = std::max(Fixed(0), door.openness - kSlidePerTick);
                if (door.openness == 0) door.motion = Door::Motion::Shut;
                break;
        }
        markDoor(world, cell);
    }
}

}  // namespace castellan
