#include "game/sim/player/pickups.hpp"

#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

void addLives(World& world, int lives) {
    Player& player = world.player;
    if (lives == 0 || player.lives >= kMaxLives) return;
    player.lives = std::min(kMaxLives, player.lives + lives);
    world.events.push_back(
        {.kind = Event::Kind::LifeGained, .position = player.position, .sound = "secret", .atPlayer = true});
}

bool isAtHand(const World& world, const Item& item) {
    const Point3 eye = world.player.eye();
    const Point3 above = world.map.eyeAt(item.position);
    if (boxDistance(eye.position, item.position) > kPickupReach || abs(eye.z - above.z) > kHalf) return false;
    return lineIsClear(world, {eye.position, std::max(eye.z, above.z)}, {item.position, std::max(eye.z, above.z)});
}

/// An item that sends a signal is taken by entering its cell, so that the plan shows where the player then is.
bool isTrodden(const World& world, const Item& item) {
    const Cell cell = cellAt(item.position);
    return cell == cellAt(world.player.position) || (world.map[cell].isFixture() && isAtHand(world, item));
}

void take(World& world, Item& item) {
    Player& player = world.player;
    const ItemRules& rules = world.definition(item.definition).item;
    item.taken = true;
    player.health = std::min(kMaxHealth, player.health + rules.health);
    player.armour = std::min(kMaxArmour, player.armour + rules.armour);
    addAmmo(world, rules.ammoKind, rules.ammo);
    const bool newWeapon = rules.weapon != kNoDefinition && addWeapon(world, rules.weapon);
    if (newWeapon && (!player.keepsWeapon || player.wantedWeapon == kNoDefinition)) player.wantedWeapon = rules.weapon;
    if (rules.key && std::find(player.keys.begin(), player.keys.end(), item.definition) == player.keys.end()) {
        player.keys.push_back(item.definition);
    }
    if (rules.treasure && item.thing >= 0) ++world.found.treasure;
    world.events.push_back({.kind = Event::Kind::ItemTaken,
                            .position = item.position,
                            .subject = item.definition,
                            .amount = newWeapon ? 1 : 0,
                            .sound = rules.sound,
                            .atPlayer = true});
    addLives(world, rules.lives);
    addScore(world, rules.score);
}

}  // namespace

bool isWanted(const World& world, const ItemRules& item) {
    const Player& player = world.player;
    const bool lasting = item.key || item.treasure || item.score > 0 || item.lives > 0 || item.weapon != kNoDefinition;
    if (lasting || (item.health == 0 && item.armour == 0 && item.ammo == 0)) return true;
    return (item.health > 0 && player.health < kMaxHealth) || (item.armour > 0 && player.armour < kMaxArmour) ||
           (item.ammo > 0 && player.ammoOf(item.ammoKind) < mostAmmo(world, item.ammoKind));
}

void takeItemsInReach(World& world) {
    const Position at = world.player.position;
    for (Item& item : world.items) {
        if (item.taken || boxDistance(at, item.position) > 1) continue;
        const SignalId signal = item.thing < 0 ? kNoSignal : world.level->things[item.thing].sends;
        if (signal != kNoSignal ? !isTrodden(world, item)
                                : !isAtHand(world, item) || !isWanted(world, world.definition(item.definition).item))
            continue;
        take(world, item);
        sendSignal(world, signal);
    }
}

void addScore(World& world, int points) {
    const int before = world.player.score;
    world.player.score = std::min(kMaxScore, before + points);
    addLives(world, world.player.score / kPointsPerLife - before / kPointsPerLife);
}

}  // namespace castellan
