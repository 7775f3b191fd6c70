#include "game/sim/player/weapons.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/animation.hpp"

namespace castellan {
namespace {

void enterWeaponState(World& world, StateId id) {
    Player& player = world.player;
    const Definition& weapon = world.definition(player.weapon);
    const bool dry = id != kNoState && isAttack(weapon.states[id].action) && !canFire(world, player.weapon);
    if (id == kNoState || dry) id = weapon.weapon.idle;
    const State& state = beginState(world, player.weapon, player.weaponAnimation, id, player.position);
    if (isAttack(state.action)) discharge(world, state);
}

/// Asking again for the slot in hand goes on to the next weapon that shares it.
void chooseWeapon(World& world, const Command& command) {
    Player& player = world.player;
    if (command.weaponSlot == 0 && command.weaponStep == 0) return;
    const int count = static_cast<int>(player.weapons.size());
    const int held = static_cast<int>(std::find(player.weapons.begin(), player.weapons.end(), player.wantedWeapon) -
                                      player.weapons.begin());
    for (int i = 1; i <= count; ++i) {
        const DefinitionId weapon = player.weapons[(held + (command.weaponStep < 0 ? count - i : i)) % count];
        if (command.weaponSlot != 0 && world.definition(weapon).weapon.slot != command.weaponSlot) continue;
        if (!canFire(world, weapon)) continue;
        player.wantedWeapon = weapon;
        return;
    }
}

void changeWeapon(World& world) {
    holdWeapon(world, world.player.wantedWeapon);
    world.events.push_back({.kind = Event::Kind::WeaponChanged,
                            .position = world.player.position,
                            .subject = world.player.weapon,
                            .atPlayer = true});
}

void pullTrigger(World& world) {
    Player& player = world.player;
    const Definition& weapon = world.definition(player.weapon);
    const bool automatic = std::any_of(weapon.states.begin(), weapon.states.end(),
                                       [](const State& state) { return state.action == Action::Repeat; });
    const bool pressed = std::exchange(player.firePressed, false);
    if (!pressed && !(automatic && player.fireHeld)) return;
    if (canFire(world, player.weapon)) return enterWeaponState(world, weapon.weapon.attack);
    player.wantedWeapon = bestWeapon(world);
    if (!pressed && player.wantedWeapon == player.weapon) return;
    world.events.push_back(
        {.kind = Event::Kind::WeaponEmpty, .position = player.position, .sound = "empty", .atPlayer = true});
}

}  // namespace

bool addWeapon(World& world, DefinitionId weapon) {
    std::vector<DefinitionId>& weapons = world.player.weapons;
    if (std::find(weapons.begin(), weapons.end(), weapon) != weapons.end()) return false;
    const auto inHigherSlot = [&](DefinitionId other) {
        return world.definition(other).weapon.slot > world.definition(weapon).weapon.slot;
    };
    weapons.insert(std::find_if(weapons.begin(), weapons.end(), inHigherSlot), weapon);
    return true;
}

int mostAmmo(const World& world, DefinitionId kind) {
    return kind == kRounds ? kMaxAmmo : world.definition(kind).ammunition.most;
}

void addAmmo(World& world, DefinitionId kind, int amount) {
    Player& player = world.player;
    const bool holdsLoadedGun = player.wantedWeapon != kNoDefinition &&
                                world.definition(player.wantedWeapon).weapon.ammoPerShot > 0 &&
                                canFire(world, player.wantedWeapon);
    int& store = player.ammoOf(kind);
    const bool wasDry = store == 0 && !holdsLoadedGun;
    store = std::min(mostAmmo(world, kind), store + amount);
    if (wasDry && amount > 0) player.wantedWeapon = bestWeapon(world);
}

bool canFire(const World& world, DefinitionId weapon) {
    const WeaponRules& rules = world.definition(weapon).weapon;
    return rules.ammoPerShot <= world.player.ammoOf(rules.ammoKind);
}

Fixed blastRadiusOf(const World& world, DefinitionId weapon) {
    Fixed widest;
    for (const State& state : world.definition(weapon).states) {
        if (state.action == Action::Launch) widest = std::max(widest, world.definition(state.projectile).blast.radius);
    }
    return widest;
}

void holdWeapon(World& world, DefinitionId weapon) {
    world.player.weapon = world.player.wantedWeapon = weapon;
    if (weapon != kNoDefinition) enterWeaponState(world, kNoState);
}

DefinitionId bestWeapon(const World& world) {
    const std::vector<DefinitionId>& weapons = world.player.weapons;
    for (const bool dangerous : {false, true}) {
        const auto best = std::find_if(weapons.rbegin(), weapons.rend(), [&](DefinitionId id) {
            return canFire(world, id) && (blastRadiusOf(world, id) > 0) == dangerous;
        });
        if (best != weapons.rend()) return *best;
    }
    return world.player.weapon;
}

void handleWeapon(World& world, const Command& command) {
    Player& player = world.player;
    player.firePressed |= command.fire && !player.fireHeld;
    player.fireHeld = command.fire;
    chooseWeapon(world, command);
    if (player.weapon == kNoDefinition) {
        player.firePressed = false;
        if (player.wantedWeapon != kNoDefinition) changeWeapon(world);
        return;
    }

    const WeaponRules& rules = world.definition(player.weapon).weapon;
    if (countDown(player.weaponAnimation)) {
        const State& state = world.stateOf(player.weapon, player.weaponAnimation);
        const bool released = !player.fireHeld || player.wantedWeapon != player.weapon;
        if (state.action == Action::Repeat && !released) player.firePressed = false;
        enterWeaponState(world, state.action == Action::Repeat && released ? kNoState : state.next);
    }
    if (player.weaponAnimation.state != rules.idle) return;
    if (player.wantedWeapon != player.weapon) return changeWeapon(world);
    pullTrigger(world);
}

}  // namespace castellan
