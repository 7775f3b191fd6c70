#include "game/sim/player/treading.hpp"

#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/exit.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

void readText(World& world, Cell cell) {
    if (!world.level->typeAt(cell).kind.isClear() || std::ranges::count(world.textsRead, cell) > 0) return;
    const std::string_view text = textAt(world, cell);
    if (text.empty()) return;
    world.textsRead.push_back(cell);
    world.events.push_back({.kind = Event::Kind::TextShown, .position = centreOf(cell), .text = text});
}

/// An enemy that stands where the player arrives is destroyed.
void teleport(World& world, Cell place) {
    Player& player = world.player;
    showEffect(world, world.level->effects.arrival, player.eye());
    placePlayer(world, centreOf(place), world.level->typeAt(place).placeAngle);
    for (Actor& actor : world.actors) {
        const bool overlaps = boxDistance(actor.position, player.position) < kBodyGap;
        if (actor.alive() && overlaps && areAbreast(world.eyeOf(actor), player.eye())) destroy(world, actor, 0);
    }
    world.events.push_back(
        {.kind = Event::Kind::Teleported, .position = player.position, .sound = "teleport", .atPlayer = true});
    readText(world, place);
    takeItemsInReach(world);
    standInCell(world);
}

}  // namespace

void enterCell(World& world, Cell from) {
    const Cell cell = cellAt(world.player.position);
    readText(world, cell);
    standInCell(world);
    if (cell == from || world.finished()) return;
    if (const std::optional<Cell> place = teleportFrom(world, cell)) return teleport(world, *place);
    const int lift = liftAt(*world.level, cell);
    if (lift < 0 || lift == liftAt(*world.level, from) || !world.floors[lift].atRest()) return;
    sendFloor(world, lift, stopCalledFrom(world, cell, cell), kLiftWaitTicks);
}

void standInCell(World& world) {
    const Cell cell = cellAt(world.player.position);
    const CellType& type = world.level->typeAt(cell);
    if (world.finished() || !(type.kind.isDoor || isMet(world, type.on))) return;
    if (type.isPlate()) trip(world, cell);
    if (type.exit != Exit::None) takeExit(world, cell);
}

std::optional<Cell> teleportFrom(const World& world, Cell cell) {
    if (!world.level->cells.contains(cell)) return std::nullopt;
    const CellType& type = world.level->typeAt(cell);
    return isMet(world, type.on) ? type.destination : std::nullopt;
}

}  // namespace castellan
