#include "game/sim/shooting.hpp"

#include <algorithm>
#include "game/sim/enemies.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/harm.hpp"
#include "game/sim/particles.hpp"
#include "game/sim/sight.hpp"

namespace castellan {
namespace {

/// How far to the side of an enemy's centre an attack still lands.
constexpr Fixed kBulletMargin = Fixed::ratio(3, 8);
constexpr Fixed kBlowMargin = Fixed::ratio(5, 8);
/// The margin widens with distance by about a degree, as a turning key cannot aim finer.
constexpr int kDepthPerExtraMargin = 60;
constexpr Fixed kEffectClearance = Fixed::ratio(1, 4);

struct Victim {
    Actor* actor = nullptr;
    Fixed depth;
};

/// The nearest enemy along a ray that is free as far as `reach`.
Victim firstInLine(World& world, Position heading, Fixed reach, Fixed margin) {
    const Position origin = world.player.position;
    Victim victim{nullptr, reach};
    for (Actor& actor : world.actors) {
        if (!actor.alive()) continue;
        const Position offset = actor.position - origin;
        const Fixed depth = dot(offset, heading);
        if (depth <= 0 || depth - kBulletMargin >= victim.depth) continue;
        if (abs(dot(offset, rightOf(heading))) > margin + depth / kDepthPerExtraMargin) continue;
        const Fixed front = std::max(Fixed(0), depth - kBulletMargin);
        if (lineIsClear(world, origin + heading * front, actor.position)) victim = {&actor, front};
    }
    return victim;
}

/// Says whether it hit an enemy.
bool attackAlongAim(World& world, const Definition& weapon, Fixed margin) {
    const WeaponRules& rules = weapon.weapon;
    const Position origin = world.player.position;
    const int stray = rules.spread.signedRaw();
    const Position heading = direction(world.player.angle + Angle::fromRaw(world.rng.between(-stray, stray)));
    const Victim victim = firstInLine(world, heading, freeDistance(world, origin, heading, rules.range), margin);
    if (victim.actor == nullptr) {
        const Position atWall = origin + heading * std::max(Fixed(0), victim.depth - kEffectClearance);
        if (victim.depth < rules.range) showEffect(world, weapon.missEffect, atWall);
        return false;
    }
    showEffect(world, world.definition(victim.actor->definition).hitEffect, origin + heading * victim.depth);
    hurtEnemy(world, *victim.actor, rollBulletDamage(world.rng, rules.damage, victim.depth));
    return true;
}

}  // namespace

void discharge(World& world, const State& state) {
    Player& player = world.player;
    const Definition& weapon = world.definition(player.weapon);
    player.ammo -= weapon.weapon.ammoPerShot;
    world.lowestAmmo = std::min(world.lowestAmmo, player.ammo);
    const bool blow = state.action == Action::Strike;
    bool hit = false;
    if (state.action == Action::Launch) {
        launch(world, state, player.position, player.angle, true);
    } else {
        for (int i = 0; i < state.count; ++i) hit |= attackAlongAim(world, weapon, blow ? kBlowMargin : kBulletMargin);
    }
    world.events.push_back({.kind = Event::Kind::WeaponFired,
                            .position = player.position,
                            .subject = player.weapon,
                            .sound = hit ? std::string_view(weapon.weapon.hitSound) : "",
                            .atPlayer = true});
    if (!blow) makeNoise(world);
}

}  // namespace castellan
