#include <map>
#include "game/screens/campaign/campaign_screen.hpp"
#include "game/sim/movers/floors.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

std::map<std::string_view, int> storesOfKit(const Level& level) {
    std::map<std::string_view, int> byName;
    if (!level.kit || !level.kit->stores) return byName;
    for (const auto& [kind, amount] : *level.kit->stores) byName[level.definitions[kind].name] = amount;
    return byName;
}

/// makeWorld has handed out the map's kit afresh. Only what the edit changed in that kit should show.
void keepWhatWasCarried(const World& from, World& world) {
    const Kit before = from.level->kit.value_or(Kit{});
    const Kit now = world.level->kit.value_or(Kit{});
    if (now.ammo == before.ammo) world.player.ammo = from.player.ammo;
    if (now.armour == before.armour) world.player.armour = from.player.armour;
    const bool sameStores = storesOfKit(*world.level) == storesOfKit(*from.level);
    for (const auto& [name, amount] : sameStores ? carriedBy(from).stores : std::map<std::string, int>()) {
        const DefinitionId kind = world.level->definitions.find(name);
        if (kind != kNoDefinition && world.definition(kind).category == Category::Ammunition)
            world.player.stores[kind] = std::min(amount, mostAmmo(world, kind));
    }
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

/// Signals go by their names, and levers, plates and floors by their cells. The signal that ends the level is let be.
void keepWhatWasSent(const World& from, World& world) {
    const Level& level = *world.level;
    std::map<std::string_view, SignalId> byName;
    for (SignalId signal = 0; signal < std::ssize(level.signals); ++signal) byName[level.signals[signal].name] = signal;
    for (const SignalId sent : from.signals.sent) {
        const auto same = byName.find(from.level->signals[sent].name);
        if (same != byName.end() && same->second != level.endsOn) sendSignal(world, same->second);
    }
    for (const Cell cell : from.signals.tripped) {
        if (level.cells.contains(cell) && isSent(world, level.typeAt(cell).sends)) trip(world, cell);
    }
    carryOutSignals(world);
    for (int index = 0; index < std::ssize(world.floors); ++index) {
        const MovingFloor& floor = level.movingFloors[index];
        Platform& platform = world.floors[index];
        const int before = liftAt(*from.level, floor.cells.front());
        if (floor.isLift() && before >= 0 && from.floors[before].target == from.level->movingFloors[before].to)
            platform.target = floor.to;
        if (!floor.isCramped) platform.height = platform.previousHeight = platform.target;
    }
    world.effects.clear();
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
    keepWhatWasSent(from, world);
    for (const Cell door : level.doors) {
        if (!from.map[door].isDoor) continue;
        const Door& before = from.doorAt(door);
        if (before.motion == Door::Motion::Shut ||
            (before.motion == Door::Motion::Closing && doorRuleAt(world, door) == DoorRule::HeldOpen))
            continue;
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
