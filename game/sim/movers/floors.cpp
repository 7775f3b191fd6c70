#include "game/sim/movers/floors.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr Fixed kRisePerTick = kFloorSpeed / kTicksPerSecond;

/// Sounds it at the cell nearest to the player. A start or a stop may open or close a way for hunters.
void noteStartOrStop(World& world, int index, Event::Kind kind, std::string_view name) {
    const Cell player = cellAt(world.player.position);
    const Cell nearest = std::ranges::min(world.level->movingFloors[index].cells, {},
                                          [&](Cell cell) { return cellsBetween(cell, player); });
    world.events.push_back({.kind = kind, .position = centreOf(nearest), .sound = name});
    world.hunt.reset({});
}

bool wouldCramp(const World& world, int index, Position body, Fixed height) {
    const Cell cell = cellAt(body);
    return world.level->movingFloorAt(cell) == index && !world.map[cell].raisedTo(height).hasHeadroom();
}

/// Says whether it may rise. A lift turns back for any body. A floor that moves once waits for the player, and crushes
/// an enemy.
bool makeRoom(World& world, int index) {
    const MovingFloor& floor = world.level->movingFloors[index];
    Platform& platform = world.floors[index];
    bool isHeld = wouldCramp(world, index, world.player.position, platform.target);
    for (Actor& actor : world.actors) {
        if (!actor.alive() || !wouldCramp(world, index, actor.position, platform.height + kRisePerTick)) continue;
        isHeld = isHeld || floor.isLift();
        if (!isHeld) destroy(world, actor, 0);
    }
    if (isHeld && floor.isLift()) platform.target = std::min(floor.from, floor.to);
    return !isHeld;
}

void move(World& world, int index) {
    const MovingFloor& floor = world.level->movingFloors[index];
    Platform& platform = world.floors[index];
    if (floor.isCramped && platform.target > platform.height && !makeRoom(world, index)) return;
    if (platform.height == floor.from || platform.height == floor.to)
        noteStartOrStop(world, index, Event::Kind::FloorStarted, "lift-start");
    const Fixed rise = std::clamp(platform.target - platform.height, -kRisePerTick, kRisePerTick);
    Player& player = world.player;
    if (world.level->movingFloorAt(cellAt(player.position)) == index && player.elevation <= platform.height)
        player.elevation += rise;
    platform.height += rise;
    markFloor(world, index);
    if (platform.atRest()) noteStartOrStop(world, index, Event::Kind::FloorStopped, "lift-stop");
}

}  // namespace

Stops stopsOf(const Level& level, const TileMap& map, Cell cell, bool hasMoved) {
    const Tile tile = map[cell].opened();
    const int index = level.movingFloorAt(cell);
    if (index < 0) return {tile, tile};
    const MovingFloor& floor = level.movingFloors[index];
    Stops stops{tile.raisedTo(floor.from), tile.raisedTo(floor.to)};
    if (!floor.isLift()) stops.fill(stops[hasMoved ? 1 : 0]);
    return stops;
}

Stops stopsOf(const World& world, Cell cell) {
    const Level& level = *world.level;
    const bool isSignalled = level.movingFloorAt(cell) >= 0 && isMet(world, level.typeAt(cell).on);
    const bool isHeld = isSignalled && cell == cellAt(world.player.position) &&
                        !world.map[cell].raisedTo(*level.typeAt(cell).movesTo).hasHeadroom();
    return stopsOf(level, world.map, cell, isSignalled && !isHeld);
}

bool canStepAtSomeStop(const Stops& from, const Stops& to) {
    return std::ranges::any_of(from, [&](const Tile& here) { return canStep(here, to[0]) || canStep(here, to[1]); });
}

bool canPlayerStep(const World& world, Cell from, Cell to) {
    if (!canStep(world.map[from], world.map[to])) return false;
    return (!world.map[from].moves && !world.map[to].moves) ||
           canStepAtSomeStop(stopsOf(world, from), stopsOf(world, to));
}

int liftAt(const Level& level, Cell cell) {
    const int index = level.movingFloorAt(cell);
    return index >= 0 && level.movingFloors[index].isLift() ? index : -1;
}

Fixed stopCalledFrom(const World& world, Cell cell, Cell from) {
    const int lift = liftAt(*world.level, cell);
    const MovingFloor& floor = world.level->movingFloors[lift];
    if (world.level->movingFloorAt(from) == lift)
        return world.floors[lift].target == floor.from ? floor.to : floor.from;
    const auto [lower, higher] = std::minmax(floor.from, floor.to);
    const Tile& user = world.map[from];
    const bool isNearer = higher - user.floor < user.floor - lower;
    return isNearer && canStep(user, world.map[cell].raisedTo(higher)) ? higher : lower;
}

void sendFloor(World& world, int index, Fixed height, int waitTicks) {
    world.floors[index].target = height;
    world.floors[index].waitTicks = waitTicks;
    world.hunt.reset({});
}

void markFloor(World& world, int index) {
    for (const Cell cell : world.level->movingFloors[index].cells)
        world.map.tiles[cell].floor = world.floors[index].height;
}

void moveFloors(World& world) {
    for (int index = 0; index < std::ssize(world.floors); ++index) {
        Platform& platform = world.floors[index];
        if (platform.waitTicks > 0) {
            --platform.waitTicks;
        } else if (!platform.atRest()) {
            move(world, index);
        }
    }
}

}  // namespace castellan
