#include "game/sim/enemies/enemies.hpp"

#include <climits>

#include "game/sim/combat/sight.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers/doors.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr int kLongestHunt = 120;
/// An enemy that can get no nearer gives way about once in this many tries, which loosens a jam.
constexpr int kTriesPerSidestep = 12;
/// Cells a tick.
constexpr Fixed kClimbSpeed = Fixed::ratio(1, 28);
constexpr Fixed kFallSpeed = Fixed::ratio(1, 16);

const EnemyRules& rulesOf(const World& world, const Actor& actor) {
    return world.definition(actor.definition).enemy;
}

/// It carries a key or helps to send a signal, so it keeps to where the player can always get at it.
bool isVital(const World& world, const Actor& actor) {
    const DefinitionId load = actor.summoned() ? kNoDefinition : world.level->things[actor.thing].drops;
    return world.signalOf(actor) != kNoSignal || (load != kNoDefinition && world.definition(load).item.key);
}

bool crossesGaps(const World& world, const Actor& actor) {
    return actor.airborne && !isVital(world, actor);
}

/// Whether the player may one day be unable to follow a body that makes this step.
bool leadsAstray(const World& world, const Actor& actor, Cell from, Cell to) {
    const Level& level = *world.level;
    if (!level.cells.contains(to)) return true;
    const auto isYetToMove = [&](Cell cell) {
        return level.typeAt(cell).movesTo && !isMet(world, level.typeAt(cell).on);
    };
    if (level.movingFloorAt(from) != level.movingFloorAt(to) && (isYetToMove(from) || isYetToMove(to))) return true;
    const CellType& type = level.typeAt(to);
    const bool mayShut = type.lockedBy != kNoSignal && doorRuleAt(world, to) != DoorRule::HeldOpen;
    const bool endsLevel = type.exit != Exit::None && world.signalOf(actor) != kNoSignal;
    return mayShut || endsLevel || type.destination || level.marks[to].awaitsObstacle;
}

bool crossesMovingEdge(const World& world, Cell from, Cell to) {
    const int left = world.level->movingFloorAt(from);
    const int entered = world.level->movingFloorAt(to);
    const auto isMoving = [&](int floor) { return floor >= 0 && !world.floors[floor].atRest(); };
    return left != entered && (isMoving(left) || isMoving(entered));
}

/// Enemies take no step that they could not take back, so what they carry stays within the player's reach.
bool isOpenToEnemies(const World& world, Cell from, Cell to, bool opensDoors, bool flies) {
    const Tile& ahead = world.map[to];
    const bool opens =
        ahead.isDoor && opensDoors && world.doorAt(to).unlocked && doorRuleAt(world, to) != DoorRule::Barred;
    const Tile entered = opens ? ahead.opened() : ahead;
    if ((ahead.moves || world.map[from].moves) && crossesMovingEdge(world, from, to)) return false;
    if (flies) return !entered.blocksBodies && openingBetween(world.map[from], entered) >= kHeadroom;
    return canStep(world.map[from], entered) && canStep(entered, world.map[from].holding(kFloorTile));
}

/// The elevations at which a flyer clears every cell that it brushes on a step.
struct Airspace {
    Fixed lowest = -kSkyHeight;
    Fixed highest = kSkyHeight;

    bool isOpen() const { return lowest <= highest; }
};

Airspace airspaceOf(const World& world, Cell from, Cell to) {
    Airspace space;
    for (const Cell cell : {from, to, Cell{from.x, to.y}, Cell{to.x, from.y}}) {
        space.lowest = std::max(space.lowest, world.map[cell].floor);
        space.highest = std::min(space.highest, world.map[cell].ceilingOrSky() - kHeadroom);
    }
    return space;
}

/// A flyer rises or sinks before it crosses a ledge or passes under a lintel.
bool isAtHeightToPass(const World& world, const Actor& actor) {
    const Airspace space = airspaceOf(world, actor.from, actor.to);
    return actor.elevation >= space.lowest && actor.elevation <= std::max(space.lowest, space.highest);
}

/// A diagonal step cuts no corner, and doors are taken squarely.
bool canSetOff(const World& world, const Actor& actor, int point) {
    const Cell from = actor.from;
    const Cell to = from + kCompass[point];
    const bool flies = crossesGaps(world, actor);
    const bool vital = isVital(world, actor);
    const auto isOpen = [&](Cell here, Cell next, bool opensDoors) {
        return isOpenToEnemies(world, here, next, opensDoors, flies) &&
               !(vital && leadsAstray(world, actor, here, next));
    };
    if (point % 2 == 0) return isOpen(from, to, rulesOf(world, actor).opensDoors) && world.occupancy[to] == 0;
    const auto isEmpty = [&](Cell cell) { return world.map[cell].isClear() && world.occupancy[cell] == 0; };
    const auto leadsRound = [&](Cell corner) {
        return isEmpty(corner) && isOpen(from, corner, false) && isOpen(corner, to, false);
    };
    if (actor.airborne && !airspaceOf(world, from, to).isOpen()) return false;
    return isEmpty(to) && leadsRound({to.x, from.y}) && leadsRound({from.x, to.y});
}

void beginStep(World& world, Actor& actor, int point) {
    const Cell to = actor.from + kCompass[point];
    actor.angle = angleOfCompassPoint(point);
    if (world.map[to].blocksBodies) return openDoor(world, to);
    actor.to = to;
    ++world.occupancy[to];
}

bool advance(World& world, Actor& actor, Fixed cellsPerSecond) {
    if (actor.from == actor.to) return false;
    if (actor.airborne && !isAtHeightToPass(world, actor)) return true;
    const Position remaining = centreOf(actor.to) - actor.position;
    const Fixed distance = length(remaining);
    const Fixed stride = cellsPerSecond / kTicksPerSecond;
    const bool arrives = distance <= stride;
    const Position next = actor.position + (arrives ? remaining : remaining * (stride / distance));
    const Point3 player = world.player.eye();
    if (bumpsInto(actor.position, next, player.position) && areAbreast(world.eyeOf(actor), player)) return false;
    actor.position = next;
    const auto point = std::find(kCompass.begin(), kCompass.end(), actor.to - actor.from) - kCompass.begin();
    actor.angle = angleOfCompassPoint(static_cast<int>(point));
    if (arrives) {
        --world.occupancy[actor.from];
        actor.from = actor.to;
    }
    return true;
}

/// One flood from the player serves every hunter, and lasts until the player changes cell or a way opens or closes.
const DistanceField& stepsToPlayer(World& world, bool forFlyer) {
    const Cell source = cellAt(world.player.position);
    const auto refresh = [&](DistanceField& field, bool flies) {
        const auto isOpen = [&](Cell from, Cell to) {
            return isOpenToEnemies(world, from, to, true, flies) &&
                   (!world.map[to].isDoor || world.doorAt(to).unlocked);
        };
        const bool stale = field.costTo(source) != 0;
        if (stale) field.flood(squareAround(source, kHuntRadius), source, isOpen, kLongestHunt);
        return stale;
    };
    if (refresh(world.hunt, false)) world.flight.reset({});
    if (!forFlyer) return world.hunt;
    refresh(world.flight, true);
    return world.flight;
}

enum class Tactic {
    Close,    ///< By the shortest way.
    Weave,    ///< The same way, in zigzags.
    Circle,   ///< Near enough already.
    Grope,    ///< Outside the distance field, toward the player as the crow flies.
    GiveWay,  ///< Anywhere at all.
};

Tactic tacticOf(World& world, const Actor& actor, bool knowsTheWay) {
    const EnemyRules& rules = rulesOf(world, actor);
    const Position player = world.player.position;
    const bool tooNear = boxDistance(actor.position, player) <= rules.keepAway;
    if (tooNear && seesPlayer(world, actor)) return Tactic::Circle;
    if (!knowsTheWay) return Tactic::Grope;
    const bool dodges = world.rng.chance(rules.dodgePercent, 100);
    return dodges && seesPlayer(world, actor) ? Tactic::Weave : Tactic::Close;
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

/// Begins the best step there is, and says whether there was one. `field` is null for an actor outside it.
bool stepWith(World& world, Actor& actor, Tactic tactic, const DistanceField* field) {
    const Cell player = cellAt(world.player.position);
    const auto distance = [&](Cell cell) {
        return field != nullptr ? field->costTo(cell) : cellsBetween(cell, player);
    };
    const int backward = oppositePoint(compassPointOf(actor.angle));
    const int first = world.rng.below(8);
    std::optional<int> bestCost;
    int bestPoint = 0;
    for (int i = 0; i < 8; ++i) {
        const int point = (first + i) % 8;
        if (!canSetOff(world, actor, point)) continue;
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
    const DistanceField& steps = stepsToPlayer(world, crossesGaps(world, actor));
    const DistanceField* field = steps.reaches(actor.from) ? &steps : nullptr;
    if (stepWith(world, actor, tacticOf(world, actor, field != nullptr), field)) return;
    if (world.rng.chance(1, kTriesPerSidestep)) stepWith(world, actor, Tactic::GiveWay, field);
}

/// A patrol whose way is barred turns round.
void choosePatrolStep(World& world, Actor& actor) {
    const int ahead = compassPointOf(world.level->typeAt(actor.from).turn.value_or(actor.angle));
    for (const int point : {ahead, oppositePoint(ahead)}) {
        if (canSetOff(world, actor, point)) return beginStep(world, actor, point);
    }
}

}  // namespace

void holdCells(World& world, const Actor& actor) {
    ++world.occupancy[actor.from];
    if (actor.to != actor.from) ++world.occupancy[actor.to];
}

void addBulk(World& world, const Actor& actor, int change) {
    if (world.definition(actor.definition).appearance.solid) addObstacle(world, actor.from, change);
}

void releaseCells(World& world, Actor& actor) {
    --world.occupancy[actor.from];
    if (actor.to != actor.from) --world.occupancy[actor.to];
    actor.from = actor.to = cellAt(actor.position);
}

bool canPass(const World& world, const EnemyRules& rules, Cell from, Cell to) {
    return isOpenToEnemies(world, from, to, false, rules.flyingHeight > 0);
}

void hover(World& world, Actor& actor) {
    const Airspace space = airspaceOf(world, actor.from, actor.to);
    if (!actor.alive()) {
        actor.elevation = std::max(space.lowest, actor.elevation - kFallSpeed);
        actor.airborne = actor.elevation > space.lowest;
        return;
    }
    // A hunter keeps its height above the player, where that is higher than the floor below it.
    const Fixed ground =
        std::max(space.lowest, actor.mind == Actor::Mind::Hunting ? world.player.elevation : space.lowest);
    const Fixed wanted = std::max(space.lowest, std::min(ground + rulesOf(world, actor).flyingHeight, space.highest));
    actor.elevation += std::clamp(wanted - actor.elevation, -kClimbSpeed, kClimbSpeed);
    actor.elevation = std::max(actor.elevation, world.map[cellAt(actor.position)].floor);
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
