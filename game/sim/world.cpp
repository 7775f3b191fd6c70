#include "game/sim/world.hpp"

#include <algorithm>
#include <climits>

#include "game/sim/combat/sight.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/walking.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"
#include "game/sim/things.hpp"

namespace castellan {
namespace {

/// Those that wait for a signal are counted, but not yet added.
void addThings(World& world) {
    for (int index = 0; index < std::ssize(world.level->things); ++index) {
        const Thing& thing = world.level->things[index];
        if (!takesPart(*world.level, thing, world.difficulty)) continue;
        const Definition& definition = world.definition(thing.definition);
        if (definition.category == Category::Enemy) ++world.total.kills;
        if (definition.item.treasure) ++world.total.treasure;
        if (thing.on == kAlways) addThing(world, index);
    }
}

void fillStores(World& world, const Kit& kit, const Carried& carried) {
    const Definitions& definitions = world.level->definitions;
    std::vector<std::pair<DefinitionId, int>> brought;
    for (const auto& [name, amount] : carried.stores) brought.emplace_back(definitions.find(name), amount);
    world.player.stores.assign(definitions.all.size(), 0);
    for (const auto& [kind, amount] : kit.stores.value_or(brought)) {
        if (kind != kNoDefinition && definitions[kind].category == Category::Ammunition)
            world.player.stores[kind] = std::clamp(amount, 0, mostAmmo(world, kind));
    }
}

void equip(World& world, const Carried& carried) {
    Player& player = world.player;
    const Definitions& definitions = world.level->definitions;
    const Kit kit = world.level->kit.value_or(Kit{});
    player.health = std::clamp(kit.health.value_or(carried.health), 1, kMaxHealth);
    player.ammo = world.lowestAmmo = std::clamp(kit.ammo.value_or(carried.ammo), 0, kMaxAmmo);
    player.armour = std::clamp(kit.armour.value_or(carried.armour), 0, kMaxArmour);
    fillStores(world, kit, carried);
    player.score = std::clamp(carried.score, 0, kMaxScore);
    player.lives = std::clamp(carried.lives, 0, kMaxLives);

    std::vector<DefinitionId> brought;
    for (const std::string& name : carried.weapons) brought.push_back(definitions.find(name));
    for (const DefinitionId id : kit.weapons.value_or(brought)) {
        if (id != kNoDefinition && definitions[id].category == Category::Weapon) addWeapon(world, id);
    }
    const auto held = std::find(player.weapons.begin(), player.weapons.end(), definitions.find(carried.weapon));
    if (!player.weapons.empty()) player.weapon = player.weapons.front();
    const bool keepsChoice = held != player.weapons.end() && !kit.weapons;
    holdWeapon(world, keepsChoice ? *held : bestWeapon(world));
}

Cell nearestCellWithRoom(const World& world, Cell wanted) {
    Cell best{std::clamp(wanted.x, 0, world.map.tiles.width() - 1),
              std::clamp(wanted.y, 0, world.map.tiles.height() - 1)};
    int fewestSteps = INT_MAX;
    forEachCell(world.map.bounds(), [&](Cell cell) {
        if (world.map[cell].blocksBodies || cellsBetween(cell, wanted) >= fewestSteps) return;
        fewestSteps = cellsBetween(cell, wanted);
        best = cell;
    });
    return best;
}

}  // namespace

World makeWorld(std::shared_ptr<const Level> level, Difficulty difficulty, const Carried& carried) {
    World world;
    world.level = std::move(level);
    world.difficulty = world.harshness = difficulty;
    for (const Cell cell : world.level->doors) {
        world.doors.emplace_back().unlocked = world.level->typeAt(cell).key == kNoDefinition;
    }
    for (const Cell cell : world.level->pushwalls) world.pushwalls.emplace_back().origin = cell;
    for (const MovingFloor& floor : world.level->movingFloors)
        world.floors.push_back({floor.from, floor.from, floor.from});
    world.total.secrets = static_cast<int>(world.pushwalls.size());
    world.seen = Grid<std::uint8_t>(world.level->cells.size());
    rebuildGrids(world);
    addThings(world);
    placePlayer(world, world.level->start, world.level->startAngle);
    equip(world, carried);
    for (Actor& actor : world.actors) enterState(world, actor, kNoState);
    sendOpeningSignals(world);
    return world;
}

Carried carriedBy(const World& world) {
    const Player& player = world.player;
    Carried carried{{}, {}, player.health, player.ammo, player.score, player.lives, player.armour};
    for (DefinitionId kind = 0; kind < std::ssize(player.stores); ++kind) {
        if (player.stores[kind] > 0) carried.stores[world.definition(kind).name] = player.stores[kind];
    }
    for (const DefinitionId weapon : player.weapons) carried.weapons.push_back(world.definition(weapon).name);
    if (player.weapon != kNoDefinition) carried.weapon = world.definition(player.weapon).name;
    return carried;
}

void placePlayer(World& world, Position position, Angle angle) {
    if (world.map[cellAt(position)].isDoor) flingOpen(world, cellAt(position));
    if (world.map[cellAt(position)].blocksBodies) position = centreOf(nearestCellWithRoom(world, cellAt(position)));
    world.player.position = world.player.previousPosition = clearOfNeighbours(world, position);
    world.player.angle = world.player.previousAngle = angle;
    world.player.elevation = world.player.previousElevation = world.map[cellAt(position)].floor;
    world.player.fallSpeed = 0;
    for (int pass = 0; pass < kSurveyPasses; ++pass) surveyView(world, pass);
}

void addObstacle(World& world, Cell cell, int change) {
    world.obstacles[cell] += change;
    if (world.level->map[cell].blocksBodies) return;
    world.map.tiles[cell].blocksBodies = world.obstacles[cell] > 0;
    world.hunt.reset({});
}

void rebuildGrids(World& world) {
    const Level& level = *world.level;
    world.map = level.map;
    rebuildSignals(world);
    world.obstacles = Grid<int>(level.cells.size());
    for (const Thing& thing : level.things) {
        if (isObstacle(level.definitions[thing.definition]) && isPresent(world, thing))
            addObstacle(world, cellAt(thing.position), 1);
    }
    for (int index = 0; index < std::ssize(world.floors); ++index) markFloor(world, index);
    for (const Cell door : level.doors) markDoor(world, door);
    world.occupancy = Grid<int>(level.cells.size());
    for (int index = 0; index < std::ssize(world.pushwalls); ++index) liftBlock(world.map, index);
    for (int index = 0; index < std::ssize(world.pushwalls); ++index) {
        const Pushwall& wall = world.pushwalls[index];
        placeBlock(world.map, index, wall.cornerAfter(wall.travelled));
        if (wall.waitedTicks > 0) ++world.occupancy[wall.cellAhead()];
    }
    for (const Actor& actor : world.actors) {
        if (actor.alive()) holdCells(world, actor);
        if (actor.mind == Actor::Mind::Inert) addBulk(world, actor, 1);
    }
    world.hunt.reset({});
}

}  // namespace castellan
