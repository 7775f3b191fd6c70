#include "game/sim/player/weapons.hpp"

#include <algorithm>
#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"

namespace castellan {
namespace {

/// How far to the side of an enemy's centre an attack still lands.
constexpr Fixed kBulletMargin = Fixed::ratio(3, 8);
constexpr Fixed kBlowMargin = Fixed::ratio(5, 8);
/// The margin widens with distance by about a degree, as a turning key cannot aim finer.
constexpr int kDepthPerExtraMargin = 60;
constexpr Fixed kEffectClearance = Fixed::ratio(1, 4);

/// Where a shot goes: at an enemy in line, whether above or below the crosshair, or else where the player looks.
struct Aim {
    Actor* victim = nullptr;
    Fixed slope;
    Fixed depth;
    Fixed offSight = kSkyHeight;  ///< By what slope the crosshair misses the victim's body.
};

/// Of the enemies in line, the one nearest to the crosshair up or down, and of those the nearest to the player.
Aim aimAlong(World& world, Position heading, Fixed range, Fixed margin) {
    const Point3 eye = world.player.eye();
    const Position look = direction(world.player.pitch);
    const Fixed lookSlope = look.y / look.x;
    Aim aim{nullptr, lookSlope};
    for (Actor& actor : world.actors) {
        if (!actor.canBeHurt()) continue;
        const Position offset = actor.position - eye.position;
        const Fixed depth = dot(offset, heading);
        if (depth <= 0 || depth - kBulletMargin >= range) continue;
        if (abs(dot(offset, rightOf(heading))) > margin + depth / kDepthPerExtraMargin) continue;
        const Point3 middle = world.eyeOf(actor);
        const Fixed offSight =
            std::min(kSkyHeight - 1, std::max(Fixed(0), abs(eye.z + lookSlope * depth - middle.z) - kHalf) / depth);
        if (offSight > aim.offSight || (offSight == aim.offSight && depth - kBulletMargin >= aim.depth)) continue;
        if (abs(middle.z - eye.z) > range) continue;

        const Fixed front = std::max(Fixed(0), depth - kBulletMargin);
        for (const Fixed z : heightsToAimAt(middle)) {
            const Fixed slope = (z - eye.z) / depth;
            const Fixed beyond = front + Fixed::fromRaw(1);
            if (freeDistance(world, eye, heading, slope, beyond) <= depth - kBulletMargin) continue;
            if (!lineIsClear(world, {eye.position + heading * front, eye.z + slope * front}, {actor.position, z}))
                continue;
            aim = {&actor, slope, front, offSight};
            break;
        }
    }
    if (aim.victim == nullptr) aim.depth = freeDistance(world, eye, heading, lookSlope, range);
    return aim;
}

/// Says whether it hit an enemy.
bool attackAlongAim(World& world, const Definition& weapon, Fixed margin) {
    const WeaponRules& rules = weapon.weapon;
    const Point3 eye = world.player.eye();
    const int stray = rules.spread.signedRaw();
    const Position heading = direction(world.player.angle + Angle::fromRaw(world.rng.between(-stray, stray)));
    const Aim aim = aimAlong(world, heading, rules.range, margin);
    const auto pointAt = [&](Fixed depth) { return Point3{eye.position + heading * depth, eye.z + aim.slope * depth}; };
    if (aim.victim == nullptr) {
        if (aim.depth < rules.range)
            showEffect(world, weapon.missEffect, pointAt(std::max(Fixed(0), aim.depth - kEffectClearance)));
        return false;
    }
    showEffect(world, world.definition(aim.victim->definition).hitEffect, pointAt(aim.depth));
    hurtEnemy(world, *aim.victim, rollBulletDamage(world.rng, rules.damage, aim.depth));
    return true;
}

void throwAlongAim(World& world, const State& state) {
    const Player& player = world.player;
    const Aim aim = aimAlong(world, direction(player.angle), kSightCells, kBlowMargin);
    launch(world, state, player.eye(), player.angle, std::clamp(aim.slope, -kSteepestSlope, kSteepestSlope), aim.depth,
           true);
}

}  // namespace

void discharge(World& world, const State& state) {
    Player& player = world.player;
    const Definition& weapon = world.definition(player.weapon);
    player.ammoOf(weapon.weapon.ammoKind) -= weapon.weapon.ammoPerShot;
    world.lowestAmmo = std::min(world.lowestAmmo, player.ammo);
    const bool blow = state.action == Action::Strike;
    bool hit = false;
    if (state.action == Action::Launch) {
        throwAlongAim(world, state);
    } else {
        for (int i = 0; i < state.count; ++i) hit |= attackAlongAim(world, weapon, blow ? kBlowMargin : kBulletMargin);
    }
    world.events.push_back({.kind = Event::Kind::WeaponFired,
                            .position = player.position,
                            .subject = player.weapon,
                            .sound = hit ? std::string_view(weapon.weapon.hitSound) : "",
                            .atPlayer = true});
    if (!blow) makeNoise(world, cellAt(player.position));
}

}  // namespace castellan
