#include "game/sim/enemy_moves.hpp"

#include <climits>

#include "game/sim/doors.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/sight.hpp"

namespace castellan {
namespace {

constexpr int kLongestTrail = 120;
/// An enemy that can get no nearer gives way about once in this many tries, which loosens a jam.
constexpr int kTriesPerSidestep = 12;

const EnemyRules& rulesOf(const World& world, const Actor& actor) {
    return world.definition(actor.definition).enemy;
}

bool isUnlockedDoor(const World& world, Cell cell) {
    return world.obstacleAt(cell) == Obstacle::Door && world.doorAt(cell).unlocked;
}

/// A diagonal step cuts no corner, and doors are taken squarely.
bool canStep(const World& world, const Actor& actor, int point) {
    const Cell step = kCompass[point];
    const Cell to = actor.from + step;
    const auto empty = [&](Cell cell) { return world.obstacleAt(cell) == Obstacle::None && world.crowd[cell] == 0; };
    if (step.x != 0 && step.y != 0) return empty(to) && empty({to.x, actor.from.y}) && empty({actor.from.x, to.y});
    const bool passable = world.admits(to) || (rulesOf(world, actor).opensDoors && isUnlockedDoor(world, to));
    return passable && world.crowd[to] == 0;
}

void beginStep(World& world, Actor& actor, int point) {
    const Cell to = actor.from + kCompass[point];
    actor.angle = angleOfCompassPoint(point);
    if (!world.admits(to)) return openDoor(world, to);
    actor.to = to;
    ++world.crowd[to];
}

bool advance(World& world, Actor& actor, Fixed cellsPerSecond) {
    if (actor.from == actor.to) return false;
    const Position remaining = centreOf(actor.to) - actor.position;
    const Fixed distance = length(remaining);
    const Fixed stride = cellsPerSecond / kTicksPerSecond;
    const bool arrives = distance <= stride;
    const Position next = actor.position + (arrives ? remaining : remaining * (stride / distance));
    if (bumpsInto(actor.position, next, world.player.position)) return false;
    actor.position = next;
    const auto point = std::find(kCompass.begin(), kCompass.end(), actor.to - actor.from) - kCompass.begin();
    actor.angle = angleOfCompassPoint(static_cast<int>(point));
    if (arrives) {
        --world.crowd[actor.from];
        actor.from = actor.to;
    }
    return true;
}

/// One flood from the player serves every hunter, and lasts until the player changes cell or a way opens or closes.
const DistanceField& trailToPlayer(World& world) {
    const Cell source = cellAt(world.player.position);
    if (!world.trail.isFrom(source)) {
        world.trail.flood(source, kLongestTrail, [&](Cell cell) {
            return world.obstacleAt(cell) == Obstacle::None || isUnlockedDoor(world, cell);
        });
    }
    return world.trail;
}

enum class Tactic {
    Close,    ///< Straight down the trail.
    Weave,    ///< Down the trail in zigzags.
    Circle,   ///< Near enough already.
    Grope,    ///< Off the trail, toward the player as the crow flies.
    GiveWay,  ///< Anywhere at all.
};

Tactic tacticOf(World& world, const Actor& actor, bool onTrail) {
    const EnemyRules& rules = rulesOf(world, actor);
    const Position player = world.player.position;
    const bool tooNear = boxDistance(actor.position, player) <= rules.keepAway;
    if (tooNear && lineIsClear(world, actor.position, player)) return Tactic::Circle;
    if (!onTrail) return Tactic::Grope;
    const bool dodges = world.rng.chance(rules.dodgePercent, 100);
    return dodges && lineIsClear(world, actor.position, player) ? Tactic::Weave : Tactic::Close;
}

/// Lower is better; none rules the step out. `gain` is how many steps nearer to the player it leads.
std::optional<int> costOf(Tactic tactic, int gain, bool reverses, bool diagonal) {
    switch (tactic) {
        case Tactic::Close: return gain > 0 ? std::optional(-gain) : std::nullopt;
        case Tactic::Weave: return gain >= 0 ? std::optional(diagonal && !reverses ? 0 : 1) : std::nullopt;
        case Tactic::Circle: return gain <= 1 ? std::optional(reverses ? 1 : 0) : std::nullopt;
        case Tactic::Grope: return reverses ? INT_MAX : -gain;
        case Tactic::GiveWay: break;
    }
    return 0;
}

/// Begins the best step there is, and says whether there was one. `trail` is null for an actor that is off it.
bool stepWith(World& world, Actor& actor, Tactic tactic, const DistanceField* trail) {
    const Cell player = cellAt(world.player.position);
    const auto distance = [&](Cell cell) {
        return trail != nullptr ? trail->stepsTo(cell) : cellsBetween(cell, player);
    };
    const int backward = oppositePoint(compassPointOf(actor.angle));
    const int first = world.rng.below(8);
    std::optional<int> bestCost;
    int bestPoint = 0;
    for (int i = 0; i < 8; ++i) {
        const int point = (first + i) % 8;
        if (!canStep(world, actor, point)) continue;
        const int gain = distance(actor.from) - distance(actor.from + kCompass[point]);
        const std::optional<int> cost = costOf(tactic, gain, point == backward, point % 2 == 1);
        if (!cost || (bestCost && *bestCost <= *cost)) continue;
        bestCost = cost;
        bestPoint = point;
    }
    if (bestCost) beginStep(world, actor, bestPoint);
    return bestCost.has_value();
}

void chooseChaseStep(World& world, Actor& actor) {
    const DistanceField& field = trailToPlayer(world);
    const DistanceField* trail = field.stepsTo(actor.from) == DistanceField::kUnreached ? nullptr : &field;
    if (stepWith(world, actor, tacticOf(world, actor, trail != nullptr), trail)) return;
    if (world.rng.chance(1, kTriesPerSidestep)) stepWith(world, actor, Tactic::GiveWay, trail);
}

/// A patrol whose way is barred turns round.
void choosePatrolStep(World& world, Actor& actor) {
    const int ahead = compassPointOf(world.level->typeAt(actor.from).turn.value_or(actor.angle));
    for (const int point : {ahead, oppositePoint(ahead)}) {
        if (canStep(world, actor, point)) return beginStep(world, actor, point);
    }
}

}  // namespace

void holdCells(World& world, const Actor& actor) {
    ++world.crowd[actor.from];
    if (actor.to != actor.from) ++world.crowd[actor.to];
}

void releaseCells(World& world, Actor& actor) {
    --world.crowd[actor.from];
    if (actor.to != actor.from) --world.crowd[actor.to];
    actor.from = actor.to = cellAt(actor.position);
}

bool patrolOn(World& world, Actor& actor) {
    if (actor.from == actor.to) choosePatrolStep(world, actor);
    return advance(world, actor, rulesOf(world, actor).patrolSpeed);
}

bool chaseOn(World& world, Actor& actor, bool mayChoose) {
    const Fixed speed = rulesOf(world, actor).phases[actor.phase].speed;
    if (speed == 0) return false;
    if (actor.from == actor.to && mayChoose) chooseChaseStep(world, actor);
    if (!advance(world, actor, speed)) return false;
    if (actor.from == actor.to) chooseChaseStep(world, actor);
    return true;
}

}  // namespace castellan
