#include "game/sim/enemies/enemies.hpp"

#include "game/sim/animation.hpp"
#include "game/sim/combat/harm.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/player/walking.hpp"

namespace castellan {
namespace {

/// Each enemy looks and decides on one tick in this many, which spreads the cost of their lines of sight.
constexpr int kTicksPerThought = 4;
/// Nearer than this, an enemy notices the player even behind its back. A blade reaches a little farther.
constexpr Fixed kFeltDistance = 1;
/// A blow lands on a player who has backed off no more than this from the enemy's range.
constexpr Fixed kLunge = Fixed::ratio(1, 4);
constexpr Fixed kLongestLeadSeconds = 1;
constexpr int kAccuracyLostPerCell = 4;
constexpr int kLeastAccuracyPercent = 15;

bool playerIsWithin(const World& world, const Actor& actor, Fixed range) {
    const Position player = world.player.position;
    return world.outcome == Outcome::Playing && boxDistance(actor.position, player) <= range &&
           distanceBetween(world.eyeOf(actor), world.player.eye()) <= range && seesPlayer(world, actor);
}

bool noticesPlayer(const World& world, const Actor& actor) {
    const Position offset = world.player.position - actor.position;
    if (boxDistance(offset, {}) > kSightCells) return false;
    return playerIsWithin(world, actor, dot(offset, direction(actor.angle)) > 0 ? Fixed(kSightCells) : kFeltDistance);
}

/// Distance spoils a shot, and so does a target that runs.
void shoot(World& world, const Actor& actor, const EnemyRules& rules) {
    if (!playerIsWithin(world, actor, std::max(rules.range, Fixed(kSightCells)))) return;
    const Player& player = world.player;
    const Fixed distance = distanceBetween(world.eyeOf(actor), player.eye());
    const bool running = length(player.position - player.previousPosition) * kTicksPerSecond > kWalkingSpeed + 1;
    const int reachPercent = std::max(kLeastAccuracyPercent, 100 - kAccuracyLostPerCell * floorToInt(distance));
    if (!world.rng.chance(rules.accuracyPercent * reachPercent * (running ? 6 : 10), 100 * 100 * 10)) return;
    hurtPlayer(world, rollBulletDamage(world.rng, rules.damage, distance), actor.position);
}

void strike(World& world, const Actor& actor, const EnemyRules& rules) {
    if (!playerIsWithin(world, actor, rules.range + kLunge) || !world.rng.chance(rules.accuracyPercent, 100)) return;
    hurtPlayer(world, world.rng.between(rules.damage.least, rules.damage.most), actor.position);
}

/// Some throws go to where the player is heading, so that sidestepping one way for ever is no answer.
void hurl(World& world, const Actor& actor, const EnemyRules& rules, const State& state) {
    const Player& player = world.player;
    Position mark = player.position;
    if (world.rng.chance(rules.accuracyPercent, 100)) {
        const Fixed seconds = length(mark - actor.position) / world.definition(state.projectile).projectile.speed;
        mark +=
            (player.position - player.previousPosition) * (std::min(seconds, kLongestLeadSeconds) * kTicksPerSecond);
    }
    const Point3 eye = world.eyeOf(actor);
    const Fixed height = visiblePartOf(world, eye, player.eye()).value_or(player.eye().z);
    launch(world, state, eye, Angle::toward(mark - actor.position), slopeToward(eye, {mark, height}),
           length(mark - actor.position), false);
}

void facePlayer(const World& world, Actor& actor) {
    actor.angle = Angle::toward(world.player.position - actor.position);
}

StateId usualState(const World& world, const Actor& actor, const EnemyRules& rules) {
    if (actor.mind == Actor::Mind::Hunting) return rules.phases[actor.phase].chase;
    return !actor.summoned() && world.level->things[actor.thing].patrol && rules.patrol != kNoState ? rules.patrol
                                                                                                    : rules.stand;
}

bool beginAttack(World& world, Actor& actor) {
    const EnemyRules& rules = world.definition(actor.definition).enemy;
    const StateId attack = rules.phases[actor.phase].attack;
    if (attack == kNoState || actor.waitTicks > 0 || !playerIsWithin(world, actor, rules.range)) return false;
    actor.waitTicks = world.rng.between(rules.restTicks.least, rules.restTicks.most);
    facePlayer(world, actor);
    enterState(world, actor, attack);
    return true;
}

/// Says whether the state's clock runs on. It stops for a walker who is held up, who would else tread the air.
bool act(World& world, Actor& actor, bool thinks) {
    const Action action = world.stateOf(actor.definition, actor.animation).action;
    if (action == Action::Chase) {
        if (actor.waitTicks > 0) --actor.waitTicks;
        if (thinks && beginAttack(world, actor)) return false;
        const bool moved = chaseOn(world, actor, thinks);
        if (thinks && !moved) facePlayer(world, actor);
        return moved;
    }
    if (action != Action::Watch && action != Action::Patrol) return true;
    if (thinks && actor.mind == Actor::Mind::Unaware && noticesPlayer(world, actor)) rouse(world, actor);
    return action == Action::Watch || patrolOn(world, actor);
}

StateId nextState(const World& world, const Actor& actor) {
    const State& state = world.stateOf(actor.definition, actor.animation);
    return state.action == Action::Repeat && followersOf(world, actor) == 0 ? kNoState : state.next;
}

void showOnBody(World& world, const Actor& actor, DefinitionId effect) {
    constexpr Fixed kScatter = Fixed::ratio(3, 8);
    const auto stray = [&] { return Fixed::fromRaw(world.rng.between(-kScatter.raw, kScatter.raw)); };
    Point3 where = world.eyeOf(actor);
    if (const Position aside = where.position + Position{stray(), stray()}; !world.map[cellAt(aside)].blocksSight)
        where.position = aside;
    where.z += stray();
    showEffect(world, effect, where);
}

void runEnemy(World& world, Actor& actor, bool thinks) {
    if (actor.mind == Actor::Mind::Reacting && --actor.waitTicks <= 0) beginHunt(world, actor);
    if (actor.airborne) hover(world, actor);
    if (actor.alive() && !act(world, actor, thinks)) return;
    if (countDown(actor.animation)) enterState(world, actor, nextState(world, actor));
}

}  // namespace

Actor makeActor(const World& world, DefinitionId definition, Position position, Angle angle) {
    const EnemyRules& rules = world.definition(definition).enemy;
    Actor actor;
    actor.definition = definition;
    actor.position = actor.previousPosition = position;
    actor.angle = angle;
    actor.health = rules.health[static_cast<int>(world.difficulty)];
    actor.from = actor.to = cellAt(position);
    if (world.definition(definition).breakable) actor.mind = Actor::Mind::Inert;
    actor.airborne = rules.flyingHeight > 0;
    if (actor.airborne) {
        const Tile& tile = world.map[actor.from];
        actor.elevation =
            std::max(tile.floor, std::min(tile.floor + rules.flyingHeight, tile.ceilingOrSky() - kHeadroom));
        actor.previousElevation = actor.elevation;
    }
    return actor;
}

void enterState(World& world, Actor& actor, StateId id) {
    if (id == kNoState && !actor.canBeHurt()) return;
    const EnemyRules& rules = world.definition(actor.definition).enemy;
    if (id == kNoState) id = usualState(world, actor, rules);
    const State& state = beginState(world, actor.definition, actor.animation, id, actor.position);
    if (state.effect != kNoDefinition) showOnBody(world, actor, state.effect);
    if (state.action == Action::Summon) actor.summons = id;
    if (state.action == Action::Die && actor.alive()) destroy(world, actor, 0);
    if (!isAttack(state.action)) return;
    facePlayer(world, actor);
    if (state.action == Action::Launch) return hurl(world, actor, rules, state);
    for (int i = 0; i < state.count; ++i) (state.action == Action::Shoot ? shoot : strike)(world, actor, rules);
}

void rouse(World& world, Actor& actor) {
    if (actor.mind != Actor::Mind::Unaware) return;
    const Range reaction = world.definition(actor.definition).enemy.reactionTicks;
    actor.mind = Actor::Mind::Reacting;
    actor.waitTicks = world.rng.between(reaction.least, reaction.most);
}

void beginHunt(World& world, Actor& actor) {
    const EnemyRules& rules = world.definition(actor.definition).enemy;
    actor.mind = Actor::Mind::Hunting;
    actor.waitTicks = world.rng.between(0, rules.restTicks.least);
    facePlayer(world, actor);
    world.events.push_back({.kind = Event::Kind::EnemyAlerted,
                            .position = actor.position,
                            .subject = actor.definition,
                            .sound = rules.alertSound});
    enterState(world, actor, rules.phases[actor.phase].enter);
}

void floodSound(const TileMap& map, Cell source, DistanceField& heard) {
    const auto carries = [&](Cell from, Cell to) {
        return !map[to].blocksSound && openingBetween(map[from], map[to]) > 0;
    };
    heard.flood(squareAround(source, kEarshotSteps), source, carries, kEarshotSteps);
}

void makeNoise(World& world, Cell source) {
    floodSound(world.map, source, world.noise);
    for (Actor& actor : world.actors) {
        if (actor.summoned() || !world.noise.reaches(actor.from)) continue;
        const bool deaf = world.level->things[actor.thing].ambush || world.definition(actor.definition).enemy.ambush;
        if (!deaf) rouse(world, actor);
    }
}

void runEnemies(World& world) {
    int turn = world.tick;
    for (Actor& actor : world.actors) runEnemy(world, actor, turn++ % kTicksPerThought == 0);
}

}  // namespace castellan
