#include "game/sim/step.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/command.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers/pushwalls.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/weapons.hpp"

namespace castellan {
namespace {

/// Leaves room to count on without overflow.
constexpr int kLargestCount = INT_MAX / 2;

template <class T>
bool within(T value, T least, T most) {
    return value >= least && value <= most;
}

bool indexes(int index, const auto& list) {
    return static_cast<std::size_t>(index) < list.size();
}

bool isA(const World& world, DefinitionId id, Category category) {
    return indexes(id, world.level->definitions.all) && world.definition(id).category == category;
}

bool inGrid(const World& world, Position position) {
    return world.level->cells.contains(cellAt(position));
}

bool plays(const World& world, DefinitionId id, Category category, Animation animation) {
    return isA(world, id, category) && indexes(animation.state, world.definition(id).states);
}

bool storesFit(const World& world, const std::vector<int>& stores) {
    for (DefinitionId kind = 0; kind < std::ssize(stores); ++kind) {
        if (!within(stores[kind], 0, isA(world, kind, Category::Ammunition) ? mostAmmo(world, kind) : 0)) return false;
    }
    return stores.size() == world.level->definitions.all.size();
}

bool fits(const World& world, const Player& player) {
    const auto all = [&](const std::vector<DefinitionId>& ids, Category category) {
        return std::all_of(ids.begin(), ids.end(), [&](DefinitionId id) { return isA(world, id, category); });
    };
    const bool armed = plays(world, player.weapon, Category::Weapon, player.weaponAnimation) &&
                       isA(world, player.wantedWeapon, Category::Weapon);
    const bool unarmed = player.weapon == kNoDefinition &&
                         (player.wantedWeapon == kNoDefinition || isA(world, player.wantedWeapon, Category::Weapon));
    const bool stands = within(player.elevation, -kHighestFlight, kHighestFlight) &&
                        within<Fixed>(player.fallSpeed, 0, 2) && tilted(player.pitch, {}) == player.pitch;
    return stands && inGrid(world, player.position) && (armed || unarmed) && all(player.weapons, Category::Weapon) &&
           all(player.keys, Category::Item) &&
           within(player.health, world.outcome == Outcome::Died ? 0 : 1, kMaxHealth) &&
           within<std::int64_t>(player.burn, 0, kBurnPerPoint) && within(player.armour, 0, kMaxArmour) &&
           storesFit(world, player.stores) && within(player.ammo, 0, kMaxAmmo) && within(player.score, 0, kMaxScore) &&
           within(player.lives, 0, kMaxLives);
}

bool fits(const World& world, const Actor& actor) {
    const Grid<std::uint32_t>& cells = world.level->cells;
    const bool isEnemy = plays(world, actor.definition, Category::Enemy, actor.animation);
    if (!isEnemy && !plays(world, actor.definition, Category::Scenery, actor.animation)) return false;
    const Definition& definition = world.definition(actor.definition);
    const EnemyRules& rules = definition.enemy;
    const bool mindSuits =
        isEnemy ? actor.mind <= Actor::Mind::Dead : within(actor.mind, Actor::Mind::Dead, Actor::Mind::Inert);
    const bool hasOrigin = actor.summoned() ? isEnemy : indexes(actor.thing, world.level->things);
    const bool summonsSuit = actor.summons == kNoState || (indexes(actor.summons, definition.states) &&
                                                           definition.states[actor.summons].action == Action::Summon);
    return mindSuits && hasOrigin && summonsSuit && (actor.summoner == -1 || indexes(actor.summoner, world.actors)) &&
           within(actor.elevation, -kHighestFlight, kHighestFlight) &&
           within(actor.fuseTicks, 0, definition.blast.radius > 0 ? definition.blast.delayTicks : 0) &&
           indexes(actor.phase, rules.phases) && inGrid(world, actor.position) && cells.contains(actor.from) &&
           cells.contains(actor.to) && within(actor.waitTicks, 0, kLargestCount) &&
           within(actor.health, 0, rules.health[static_cast<int>(world.difficulty)]);
}

bool fits(const World& world, const Item& item) {
    return indexes(item.definition, world.level->definitions.all) && inGrid(world, item.position) &&
           (item.thing < 0 || indexes(item.thing, world.level->things));
}

bool fits(const World& world, const Particle& particle) {
    const bool flies = plays(world, particle.definition, Category::Projectile, particle.animation) &&
                       within(length(particle.velocity), Fixed::fromRaw(1), Fixed(1));
    return inGrid(world, particle.position) && within(particle.elevation, -kSkyHeight, kSkyHeight) &&
           within(particle.climb, -kSteepestSlope, kSteepestSlope) &&
           (flies || plays(world, particle.definition, Category::Effect, particle.animation));
}

bool fits(const World& /*world*/, const Door& door) {
    return door.motion <= Door::Motion::Closing && within<Fixed>(door.openness, 0, 1);
}

bool fits(const World& world, const Pushwall& wall) {
    const Grid<std::uint32_t>& cells = world.level->cells;
    return wall.motion <= Pushwall::Motion::Spent && wall.heading <= Face::West &&
           within(wall.cellsHeld, 0, kPushwallCells) && within(wall.waitedTicks, 0, kLargestCount) &&
           within<Fixed>(wall.travelled, std::max(0, wall.cellsHeld - 1), wall.cellsHeld) &&
           cells.contains(wall.origin) && cells.contains(wall.leadingCell()) &&
           (wall.waitedTicks == 0 || cells.contains(wall.cellAhead()));
}

bool floorsFit(const World& world) {
    return std::ranges::equal(
        world.floors, world.level->movingFloors, [](const Platform& now, const MovingFloor& floor) {
            return within(now.height, std::min(floor.from, floor.to), std::max(floor.from, floor.to)) &&
                   (now.target == floor.from || now.target == floor.to) && within(now.waitTicks, 0, kLargestCount);
        });
}

bool fits(const World& world, const Signals& signals) {
    std::vector<char> isSent(world.level->signals.size());
    const auto isNew = [&](SignalId signal) {
        return indexes(signal, isSent) && std::exchange(isSent[signal], 1) == 0;
    };
    return std::ranges::all_of(signals.sent, isNew) &&
           std::ranges::all_of(signals.tripped, [&](Cell cell) { return world.level->cells.contains(cell); });
}

}  // namespace

bool fitsItsLevel(const World& world) {
    const auto allFit = [&](const auto& list) {
        return std::all_of(list.begin(), list.end(), [&](const auto& one) { return fits(world, one); });
    };
    const auto counted = [&](int Counts::*count) { return within(world.found.*count, 0, world.total.*count); };
    return within(world.tick, 0, kLargestCount) && within(world.damageTaken, 0, kLargestCount) &&
           world.outcome <= Outcome::ExitedSecretly && counted(&Counts::kills) && counted(&Counts::secrets) &&
           counted(&Counts::treasure) && world.doors.size() == world.level->doors.size() &&
           world.pushwalls.size() == world.level->pushwalls.size() && fits(world, world.player) &&
           allFit(world.actors) && allFit(world.items) && allFit(world.projectiles) && allFit(world.effects) &&
           allFit(world.doors) && allFit(world.pushwalls) && floorsFit(world) && fits(world, world.signals);
}

}  // namespace castellan
