#include "game/sim/combat/particles.hpp"

#include "game/sim/animation.hpp"
#include "game/sim/combat/blasts.hpp"
#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"

namespace castellan {
namespace {

constexpr Fixed kWallClearance = Fixed::ratio(1, 8);
constexpr int kSourceTicksBack = 16;
/// How far above the straight line a lobbed projectile may rise: it just clears a ceiling one cell high.
constexpr Fixed kHighestArc = Fixed::ratio(3, 8);

/// Cells a tick, each tick.
Fixed pullOn(const ProjectileRules& rules) {
    return rules.gravity / (kTicksPerSecond * kTicksPerSecond);
}

/// The climb that brings it back to the straight line after that distance, or as far on as the highest arc allows.
Fixed lobOver(const ProjectileRules& rules, Fixed distance) {
    const Fixed pull = pullOn(rules);
    const int wanted = floorToInt(std::min(distance / rules.speed, Fixed(60)) * kTicksPerSecond / 2);
    Fixed climb;
    Fixed rise;
    for (int tick = 0; pull > 0 && tick < wanted && rise + climb + pull <= kHighestArc; ++tick) rise += climb += pull;
    return climb;
}

void add(World& world, std::vector<Particle>& list, Particle particle) {
    if (list.size() >= kMostParticles) list.erase(list.begin());
    beginState(world, particle.definition, particle.animation, world.definition(particle.definition).start,
               particle.position);
    list.push_back(particle);
}

/// Says whether it still exists.
bool animate(World& world, Particle& particle) {
    if (!countDown(particle.animation)) return true;
    const StateId next = world.stateOf(particle.definition, particle.animation).next;
    if (next != kNoState) beginState(world, particle.definition, particle.animation, next, particle.position);
    return next != kNoState;
}

bool touches(const World& world, const Particle& projectile, Point3 body) {
    return boxDistance(projectile.position, body.position) < kProjectileReach &&
           abs(projectile.middle().z - body.z) <= kHalf && visiblePartOf(world, projectile.middle(), body);
}

bool strikeBody(World& world, const Particle& projectile) {
    const Range damage = world.definition(projectile.definition).projectile.damage;
    if (!projectile.fromPlayer) {
        if (!touches(world, projectile, world.player.eye())) return false;
        const Position source = projectile.position - projectile.velocity * Fixed(kSourceTicksBack);
        hurtPlayer(world, world.rng.between(damage.least, damage.most), source);
        return true;
    }
    for (Actor& actor : world.actors) {
        if (!actor.canBeHurt() || !touches(world, projectile, world.eyeOf(actor))) continue;
        hurtEnemy(world, actor, world.rng.between(damage.least, damage.most));
        return true;
    }
    return false;
}

/// Says whether it flies on.
bool fly(World& world, Particle& projectile) {
    const Definition& definition = world.definition(projectile.definition);
    projectile.climb = std::max(-kSteepestSlope, projectile.climb - pullOn(definition.projectile));
    const Fixed speed = length(projectile.velocity);
    const Fixed reach = speed + kWallClearance;
    const Fixed slope = projectile.climb / speed;
    const bool free = freeDistance(world, projectile.middle(), projectile.velocity / speed, slope, reach) == reach;
    if (free) {
        projectile.position += projectile.velocity;
        projectile.elevation += projectile.climb;
    }
    if (projectile.elevation > kHighestFlight) return false;
    if (free && !strikeBody(world, projectile)) return true;
    showEffect(world, definition.hitEffect, projectile.middle());
    return false;
}

/// However it ends, its blast goes off.
bool lastsAnotherTick(World& world, Particle& projectile) {
    if (animate(world, projectile) && fly(world, projectile)) return true;
    explode(world, projectile.definition, projectile.middle());
    return false;
}

/// A hit can add to the list, when the enemy answers with projectiles of its own; so a copy is gone through.
template <class Lasts>
void keepThoseThatLast(World& world, std::vector<Particle>& list, Lasts lasts) {
    world.particleCopies.assign(list.begin(), list.end());
    list.clear();
    for (Particle& particle : world.particleCopies) {
        if (lasts(particle)) list.push_back(particle);
    }
}

}  // namespace

void showEffect(World& world, DefinitionId effect, Point3 where) {
    if (effect == kNoDefinition) return;
    add(world, world.effects, {effect, where.position, where.position, {}, {}, false, where.z - kEyeHeight});
}

void launch(World& world, const State& state, Point3 origin, Angle aim, Fixed slope, Fixed distance, bool fromPlayer) {
    const ProjectileRules& rules = world.definition(state.projectile).projectile;
    const Fixed speed = rules.speed / kTicksPerSecond;
    const Fixed climb = speed * slope + lobOver(rules, distance);
    for (int i = 0; i < state.count; ++i) {
        const Angle offset = Angle::fromRaw(std::int64_t{state.spread.raw} * (2 * i + 1 - state.count) / 2);
        add(world, world.projectiles,
            {state.projectile,
             origin.position,
             origin.position,
             direction(aim + offset) * speed,
             {},
             fromPlayer,
             origin.z - kEyeHeight,
             climb});
    }
}

void moveParticles(World& world) {
    keepThoseThatLast(world, world.effects, [&](Particle& effect) { return animate(world, effect); });
    keepThoseThatLast(world, world.projectiles, [&](Particle& shot) { return lastsAnotherTick(world, shot); });
}

}  // namespace castellan
