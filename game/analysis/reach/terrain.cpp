#include "game/analysis/reach/terrain.hpp"

#include <algorithm>

#include "game/sim/geometry.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/use.hpp"

namespace castellan::reach {
namespace {

bool canHarm(const Definitions& definitions, DefinitionId id) {
    if (id == kNoDefinition) return false;
    return std::ranges::any_of(definitions[id].states, [&](const State& state) {
        if (state.action == Action::Launch) return definitions[state.projectile].projectile.damage.most > 0;
        return (state.action == Action::Shoot || state.action == Action::Strike) &&
               definitions[id].weapon.damage.most > 0;
    });
}

void noteArmsAtStart(Terrain& terrain) {
    const World& world = terrain.world;
    for (const DefinitionId id : world.player.weapons) {
        if (!canHarm(world.level->definitions, id)) continue;
        terrain.keysAtStart[kWeaponKey] = 1;
        if (world.definition(id).weapon.ammoPerShot <= world.player.ammo) terrain.keysAtStart[kAmmoKey] = 1;
    }
    if (terrain.keysAtStart[kWeaponKey] == 0 && world.player.ammo > 0) terrain.keysAtStart[kAmmoKey] = 1;
}

/// Those that the player does not start with.
std::vector<int> keysGivenBy(const Terrain& terrain, const Thing& thing) {
    const Definitions& definitions = terrain.world.level->definitions;
    const Definition& definition = definitions[thing.definition];
    const DefinitionId gain = definition.category == Category::Enemy ? thing.drops : thing.definition;
    std::vector<int> keys;
    if (gain != kNoDefinition && terrain.keyIndices[gain] != kNone) keys.push_back(terrain.keyIndices[gain]);
    if (definition.category != Category::Item) return keys;
    const bool arms = canHarm(definitions, definition.item.weapon);
    const bool loads =
        definition.item.ammo > 0 || (arms && definitions[definition.item.weapon].weapon.ammoPerShot == 0);
    if (arms && terrain.keysAtStart[kWeaponKey] == 0) keys.push_back(kWeaponKey);
    if (loads && terrain.keysAtStart[kAmmoKey] == 0) keys.push_back(kAmmoKey);
    return keys;
}

}  // namespace

Terrain::Terrain(const Level& level, Difficulty difficulty)
    : world(makeWorld({std::shared_ptr<void>(), &level}, difficulty)),
      worthReaching(level.cells.size()),
      keyIndices(level.definitions.all.size(), kNone),
      keysAtStart(2) {
    for (const Cell door : level.doors) {
        const DefinitionId key = level.typeAt(door).key;
        if (key == kNoDefinition || keyIndices[key] != kNone) continue;
        keyIndices[key] = static_cast<int>(keysAtStart.size());
        keysAtStart.push_back(0);
    }
    noteArmsAtStart(*this);
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        const Category category = level.definitions[thing.definition].category;
        if (category == Category::Scenery) continue;
        const bool isEnemy = category == Category::Enemy;
        const std::vector<int> keys = appears(thing, difficulty) ? keysGivenBy(*this, thing) : std::vector<int>{};
        for (const Cell cell : placesToGet(thing)) {
            worthReaching[cell] = 1;
            const bool fillsCell = !isEnemy && boxDistance(thing.position, centreOf(cell)) <= kPickupReach - kHalf;
            for (const int key : keys) keySources.push_back({cell, index, key, isEnemy, fillsCell});
        }
    }
    // Arms matter only where a key must be won by force.
    if (std::ranges::none_of(keySources, &KeySource::isEnemy)) {
        std::erase_if(keySources, [](const KeySource& source) { return source.key <= kAmmoKey; });
    }
}

int Terrain::lockAt(Cell cell) const {
    const DefinitionId key = world.map[cell].isDoor ? world.level->typeAt(cell).key : kNoDefinition;
    return key == kNoDefinition ? kNone : keyIndices[key];
}

bool Terrain::endsLevel(Cell cell) const {
    return !world.map[cell].isFixture() && world.level->typeAt(cell).exit != Exit::None;
}

bool Terrain::isPlain(Cell cell) const {
    const Tile& tile = world.map[cell];
    return tile.isDoor ? lockAt(cell) == kNone : tile.isClear() && !endsLevel(cell);
}

std::vector<Cell> Terrain::placesToGet(const Thing& thing) const {
    const Cell own = cellAt(thing.position);
    const Tile& tile = world.map[own];
    std::vector<Cell> places{own};
    if (world.definition(thing.definition).category != Category::Item || tile.isMasonry()) return places;
    for (const Face face : kFaces) {
        const Cell beside = own + stepOf(face);
        const bool isNear = boxDistance(thing.position, centreOf(beside)) <= kHalf - kPlayerRadius + kPickupReach;
        const bool hasOwnWay = !tile.blocksBodies && isTwoWay(beside, own);
        if (isNear && !hasOwnWay && !world.map[beside].isFixture() && isWithinReach(world.map[beside], tile)) {
            places.push_back(beside);
        }
    }
    return places;
}

}  // namespace castellan::reach
