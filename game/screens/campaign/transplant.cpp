#include "game/screens/campaign/campaign_screen.hpp"
#include "game/sim/player/weapons.hpp"

namespace castellan {
namespace {

/// makeWorld has handed out the map's kit afresh. Only what the edit changed in that kit should show.
void keepWhatWasCarried(const World& from, World& world) {
    const Kit before = from.level->kit.value_or(Kit{});
    const Kit now = world.level->kit.value_or(Kit{});
    if (now.ammo == before.ammo) world.player.ammo = from.player.ammo;
    if (now.health == before.health && from.outcome != Outcome::Died) world.player.health = from.player.health;
    for (const DefinitionId weapon : from.player.weapons) {
        const DefinitionId same = world.level->definitions.find(from.definition(weapon).name);
        if (same == kNoDefinition || world.definition(same).category != Category::Weapon) continue;
        const bool takenFromKit = before.weapons && now.weapons && std::ranges::count(*before.weapons, weapon) > 0 &&
                                  std::ranges::count(*now.weapons, same) == 0;
        if (takenFromKit) continue;
        addWeapon(world, same);
        if (weapon == from.player.weapon || world.player.weapon == kNoDefinition) holdWeapon(world, same);
    }
}

}  // namespace

World transplant(const World& from, std::shared_ptr<const Level> edited) {
    Carried carried = carriedBy(from);
    if (from.outcome == Outcome::Died) carried.health = kMaxHealth;
    World world = makeWorld(std::move(edited), from.difficulty, carried);
    const Level& level = *world.level;
    world.tick = from.tick;
    keepWhatWasCarried(from, world);

    for (const DefinitionId key : from.player.keys) {
        const DefinitionId same = level.definitions.find(from.definition(key).name);
        if (same != kNoDefinition && level.definitions[same].item.key) world.player.keys.push_back(same);
    }
    for (const Cell door : level.doors) {
        if (!from.map[door].isDoor) continue;
        const Door& before = from.doorAt(door);
        if (before.motion == Door::Motion::Shut) continue;
        world.doorAt(door) = before;
        world.doorAt(door).propped = false;
    }
    rebuildGrids(world);
    forEachCell(intersection(rectOf(world.seen.size()), rectOf(from.seen.size())),
                [&](Cell cell) { world.seen[cell] = from.seen[cell]; });
    world.player.pitch = world.player.previousPitch = from.player.pitch;
    placePlayer(world, from.player.position, from.player.angle);
    return world;
}

}  // namespace castellan
