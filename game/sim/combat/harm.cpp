#include "game/sim/combat/harm.hpp"

#include <algorithm>

#include "game/sim/enemies/enemies.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr std::array kPercentTakenByDifficulty{35, 70, 100};
constexpr int kFullDamageCells = 2;
constexpr int kPercentLostPerCell = 5;

void report(World& world, Event::Kind kind, const Actor& actor, int damage, std::string_view sound) {
    world.events.push_back(
        {.kind = kind, .position = actor.position, .subject = actor.definition, .amount = damage, .sound = sound});
}

void dropLoad(World& world, const Actor& actor) {
    const DefinitionId drop = world.level->things[actor.thing].drops;
    if (drop == kNoDefinition) return;
    // Nudged toward the middle of the cell, so that it does not flicker against the remains.
    const Position aside{Fixed::ratio(1, 16), Fixed::ratio(1, 16)};
    world.items.push_back({drop, -1, (actor.position + centreOf(actor.from)) / Fixed(2) + aside});
}

int phaseFor(const EnemyRules& rules, int health, Difficulty difficulty) {
    const int whole = rules.health[static_cast<int>(difficulty)];
    const auto reached = [&](const Phase& phase) { return health * 100 <= whole * phase.healthPercent; };
    return static_cast<int>(std::count_if(rules.phases.begin() + 1, rules.phases.end(), reached));
}

int percentTaken(const World& world) {
    return kPercentTakenByDifficulty[static_cast<int>(world.harshness)];
}

void loseHealth(World& world, int points, Position source, std::string_view cry) {
    Player& player = world.player;
    const int taken = std::min(points, player.health);
    player.health -= taken;
    player.lastHurtFrom = source;
    world.damageTaken += taken;
    const bool fatal = player.health == 0;
    world.events.push_back({.kind = Event::Kind::PlayerHurt,
                            .position = source,
                            .amount = taken,
                            .sound = fatal ? "" : cry,
                            .atPlayer = true});
    if (!fatal) return;
    world.outcome = Outcome::Died;
    world.events.push_back(
        {.kind = Event::Kind::PlayerDied, .position = source, .sound = "player-death", .atPlayer = true});
}

}  // namespace

int rollBulletDamage(Rng& rng, Range damage, Fixed distance) {
    const int percent = std::clamp(100 - kPercentLostPerCell * (floorToInt(distance) - kFullDamageCells), 50, 100);
    return (rng.between(damage.least, damage.most) * percent + 99) / 100;
}

void hurtPlayer(World& world, int damage, Position source) {
    if (world.outcome != Outcome::Playing || damage == 0) return;
    const int blow = std::max(1, damage * percentTaken(world) / 100);
    const int absorbed = std::min(world.player.armour, blow / 2);
    world.player.armour -= absorbed;
    loseHealth(world, blow - absorbed, source, "player-pain");
}

void burnPlayer(World& world, Fixed damagePerSecond) {
    Player& player = world.player;
    player.burn += std::int64_t{damagePerSecond.raw} * percentTaken(world);
    const auto points = static_cast<int>(player.burn / kBurnPerPoint);
    player.burn %= kBurnPerPoint;
    if (points > 0) loseHealth(world, points, player.position, "");
}

void destroy(World& world, Actor& actor, int damage) {
    const Definition& definition = world.definition(actor.definition);
    const EnemyRules& rules = definition.enemy;
    const bool wasEnemy = actor.alive();
    if (wasEnemy) {
        releaseCells(world, actor);
        if (world.map[actor.from].isDoor) world.doorAt(actor.from).propped = true;
    } else {
        addBulk(world, actor, -1);
    }
    actor.mind = Actor::Mind::Dead;
    actor.health = 0;
    if (definition.blast.radius > 0) actor.fuseTicks = definition.blast.delayTicks;
    report(world, wasEnemy ? Event::Kind::EnemyKilled : Event::Kind::ThingBroken, actor, damage, rules.deathSound);
    // There may be no end to the summoned, so nothing is gained by them.
    if (!actor.summoned()) {
        dropLoad(world, actor);
        noteDestroyed(world, actor.thing);
        if (wasEnemy) ++world.found.kills;
        addScore(world, rules.score);
    }
    enterState(world, actor, rules.death);
}

void hurtEnemy(World& world, Actor& actor, int damage) {
    const EnemyRules& rules = world.definition(actor.definition).enemy;
    if (world.stateOf(actor.definition, actor.animation).shielded) {
        report(world, Event::Kind::HitDeflected, actor, 0, "");
        return rouse(world, actor);
    }
    if (actor.mind < Actor::Mind::Hunting) damage *= 2;
    actor.health -= damage;
    if (actor.health <= 0) return destroy(world, actor, damage);
    if (!actor.alive()) return;

    report(world, Event::Kind::EnemyHurt, actor, damage, rules.painSound);
    if (actor.mind != Actor::Mind::Hunting) beginHunt(world, actor);
    if (!actor.alive()) return;
    if (const int phase = phaseFor(rules, actor.health, world.difficulty); phase != actor.phase) {
        actor.phase = phase;
        enterState(world, actor, rules.phases[phase].enter);
    } else if (rules.pain != kNoState && world.rng.chance(rules.flinchPercent, 100)) {
        enterState(world, actor, rules.pain);
    }
}

}  // namespace castellan
