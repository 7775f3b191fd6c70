#include "game/analysis/bot/fighter.hpp"

#include "game/sim/combat/blasts.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/player/walking.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan::bot {
namespace {

constexpr int kReactionTicks = 12;
constexpr int kFullAlertness = 3 * kReactionTicks;
constexpr Fixed kHunterRange = 20;
constexpr Fixed kSleeperRange = 10;
constexpr Fixed kMeleeRange = 3;
constexpr Fixed kChargeRange = 8;
constexpr int kTicksForeseen = 36;
constexpr int kHealthWorthABomb = 100;
/// An enemy with more is kept at a distance, and shot after its escort.
constexpr int kFormidableHealth = 200;

bool isLoadedGun(const World& world, DefinitionId id) {
    return canFire(world, id) && world.definition(id).weapon.range > kMeleeRange;
}

bool isShielded(const World& world, const Actor& actor) {
    return world.stateOf(actor.definition, actor.animation).shielded;
}

/// With enough health standing round it, and a clear flight for a missile as wide as the player.
bool isWorthABomb(const World& world, const Actor& target) {
    int health = 0;
    for (const Actor& other : world.actors) {
        if (!other.canBeHurt()) continue;
        if (boxDistance(other.position, world.player.position) < kMeleeRange + 1) return false;
        if (other.alive() && boxDistance(other.position, target.position) < 2) health += other.health;
    }
    const Point3 eye = world.player.eye();
    const Position aside = rightOf(headingTo(eye.position, target.position)) * kHalf;
    const auto isClearFrom = [&](Position from) { return lineIsClear(world, {from, eye.z}, world.eyeOf(target)); };
    return health >= kHealthWorthABomb && isClearFrom(eye.position + aside) && isClearFrom(eye.position - aside);
}

/// Whether a shot at the target might set off something that would hurt the player.
bool risksBlast(const World& world, const Actor& target) {
    const Point3 eye = world.player.eye();
    const Position heading = headingTo(eye.position, target.position);
    return std::ranges::any_of(world.actors, [&](const Actor& other) {
        if (other.mind != Actor::Mind::Inert) return false;
        const Position offset = other.position - eye.position;
        if (boxDistance(offset, {}) > world.definition(other.definition).blast.radius) return false;
        const Fixed depth = dot(offset, heading);
        return depth > 0 && depth < length(target.position - eye.position) &&
               abs(dot(offset, rightOf(heading))) < kHalf &&
               blastDamage(world, world.definition(other.definition).blast, world.eyeOf(other), eye) > 0;
    });
}

bool hasRoomAt(const World& world, Position centre) {
    const auto free = [&](int x, int y) {
        return isSafeStep(world, cellAt(world.player.position),
                          cellAt(centre + Position{kPlayerRadius * x, kPlayerRadius * y} * Fixed::ratio(15, 16)));
    };
    return free(-1, -1) && free(1, -1) && free(-1, 1) && free(1, 1);
}

/// How badly the projectiles now in the air would hit a player who kept to this heading. Sooner is worse.
int dangerOf(const World& world, Position heading) {
    const Position stride = heading * (kRunningSpeed * Fixed::ratio(3, 4) / kTicksPerSecond);
    Position at = world.player.position;
    int danger = 0;
    for (int tick = 1; tick <= kTicksForeseen; ++tick) {
        if (hasRoomAt(world, at + stride)) at += stride;
        for (const Particle& shot : world.projectiles) {
            const Fixed gap = boxDistance(shot.position + shot.velocity * Fixed(tick), at);
            if (!shot.fromPlayer && gap < kProjectileReach + Fixed::ratio(1, 8)) danger += 2 * kTicksForeseen - tick;
        }
    }
    return danger;
}

Position dodged(const World& world, Position heading) {
    int leastDanger = world.projectiles.empty() ? 0 : dangerOf(world, heading);
    for (int point = 0; point <= 8 && leastDanger > 0; ++point) {
        const Position other = point < 8 ? direction(angleOfCompassPoint(point)) : Position{};
        if (const int danger = dangerOf(world, other); danger < leastDanger) {
            leastDanger = danger;
            heading = other;
        }
    }
    return heading;
}

}  // namespace

bool canShoot(const World& world) {
    const std::vector<DefinitionId>& weapons = world.player.weapons;
    return std::any_of(weapons.begin(), weapons.end(), [&](DefinitionId id) { return isLoadedGun(world, id); });
}

// With little ammunition, it is fussier about shots that stray.
DefinitionId weaponFor(const World& world, Fixed distance, bool spendsBombs) {
    const bool shoots = canShoot(world);
    DefinitionId choice = kNoDefinition;
    for (const DefinitionId id : world.player.weapons) {
        const WeaponRules& weapon = world.definition(id).weapon;
        if (shoots ? !isLoadedGun(world, id) : !canFire(world, id)) continue;
        const bool hasPlenty = world.player.ammoOf(weapon.ammoKind) > mostAmmo(world, weapon.ammoKind) / 4;
        const Fixed widestMiss = hasPlenty ? Fixed::ratio(5, 8) : Fixed::ratio(3, 8);
        const Fixed blast = blastRadiusOf(world, id);
        const bool suits = direction(weapon.spread).y * distance <= widestMiss && distance <= weapon.range &&
                           (blast == 0 || (spendsBombs && distance >= blast + 2));
        if (choice == kNoDefinition || suits) choice = id;
    }
    return choice;
}

/// The nearest, with a leaning to those that hunt and to the one that it is already fighting.
const Actor* Fighter::chooseTarget(const World& world, const Route& route, const Orders& orders) {
    const Player& player = world.player;
    const Position ahead = direction(player.angle);
    const Fixed farthest = canShoot(world) ? kHunterRange : kChargeRange;
    const Actor* best = nullptr;
    Fixed bestRank;
    for (const Actor& actor : world.actors) {
        if (!actor.alive() || boxDistance(actor.position, player.position) > farthest) continue;
        const Fixed distance = length(actor.position - player.position);
        const bool hunts = actor.mind == Actor::Mind::Hunting;
        const bool isTarget = &actor - world.actors.data() == target_;
        const bool isQuarry = !actor.summoned() && actor.thing == orders.quarry;
        const bool inSight = dot(actor.position - player.position, ahead) > 0 || isTarget;
        if (!hunts && !(inSight && (distance <= kSleeperRange || isQuarry))) continue;
        const SignalId signal = world.signalOf(actor);
        const bool isLast = signal != kNoSignal && world.signals.standing[signal] == 1 && !isSent(world, signal);
        if (orders.holdsFire && isLast && !isQuarry && route.isRisky[signal] != 0) continue;
        const Fixed rank = distance + (hunts ? 0 : 6) + (isTarget ? 0 : 2) +
                           (actor.health > kFormidableHealth ? 4 : 0) + (isShielded(world, actor) ? kHunterRange : 0);
        if ((best != nullptr && rank >= bestRank) || !visiblePartOf(world, player.eye(), world.eyeOf(actor))) continue;
        best = &actor;
        bestRank = rank;
    }
    target_ = best != nullptr ? static_cast<int>(best - world.actors.data()) : -1;
    alertness_ = std::clamp(alertness_ + (best != nullptr ? 1 : -1), 0, kFullAlertness);
    return alertness_ >= kReactionTicks ? best : nullptr;
}

/// It backs away from what is close, and otherwise weaves from side to side without losing its line.
Position Fighter::footwork(const World& world, const Actor& target) {
    const Position at = world.player.position;
    const Position toward = headingTo(at, target.position);
    const auto suits = [&](Position heading) {
        const Position soon = at + heading * kHalf;
        return hasRoomAt(world, at + heading / Fixed(4)) &&
               visiblePartOf(world, {soon, world.player.eye().z}, world.eyeOf(target));
    };
    const Fixed comfort =
        world.definition(target.definition).enemy.range <= 6 || target.health > kFormidableHealth ? 6 : 2;
    if (boxDistance(at, target.position) < comfort && suits(-toward)) return -toward;
    if (rng_.chance(1, 24) || !suits(rightOf(toward) * Fixed(side_))) side_ = -side_;
    const Position sideways = rightOf(toward) * Fixed(side_);
    return suits(sideways) ? sideways : Position{};
}

Intent Fighter::react(const World& world, const Route& route, Intent plan, const Orders& orders) {
    const Actor* target = chooseTarget(world, route, orders);
    const bool hurry = orders.hurry;
    const Fixed distance = target != nullptr ? length(target->position - world.player.position) : 0;
    const DefinitionId weapon = weaponFor(world, distance, target != nullptr && isWorthABomb(world, *target));
    if (target != nullptr && weapon != kNoDefinition && !(hurry && plan.use) && !risksBlast(world, *target)) {
        const bool inRange = distance <= world.definition(weapon).weapon.range + Fixed::ratio(1, 4);
        const bool fires = world.player.weapon == weapon && !isShielded(world, *target);
        const Intent attack{plan.heading, target->position, false, fires, weapon};
        if (inRange) {
            plan = attack;
            if (!hurry) plan.heading = canShoot(world) ? footwork(world, *target) : Position{};
        } else if (!hurry && (target->mind == Actor::Mind::Hunting || target->thing == orders.quarry)) {
            plan =
                charge_.walkTo(world, route, {cellAt(target->position)}, 2 * floorToInt(distance) + 2).value_or(plan);
        }
    }
    plan.heading = dodged(world, plan.heading);
    return plan;
}

}  // namespace castellan::bot
