#include "game/analysis/bot/bot.hpp"

#include <fmt/core.h>

#include "game/analysis/bot/secrets.hpp"
#include "game/analysis/wording.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/hazards.hpp"
#include "game/sim/player/pickups.hpp"
#include "game/sim/player/treading.hpp"
#include "game/sim/player/use.hpp"
#include "game/sim/player/weapons.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

constexpr int kPatienceTicks = 30 * kTicksPerSecond;
/// After this long with no progress, it kills even what it would rather spare.
constexpr int kForbearanceTicks = 6 * kTicksPerSecond;
constexpr int kMostReroutes = 200;
constexpr int kTicksPerErrandChoice = 10;
/// From this attempt on, counted from 0, it opens secrets for what it needs, at the risk of blocking its way.
constexpr int kFirstRaidingAttempt = 4;
constexpr int kLowHealth = 35;
constexpr int kLowAmmo = 10;
constexpr int kNeverLow = -1;

/// How many steps out of its way the bot will go, by how badly it needs something.
constexpr int kPassingBy = 6;
constexpr int kWorthADetour = 24;
constexpr int kWorthAnyWalk = 150;

bool has(const std::vector<DefinitionId>& list, DefinitionId id) {
    return std::find(list.begin(), list.end(), id) != list.end();
}

int stepsWorth(int amount, int held, int most, int low) {
    if (amount == 0 || held + std::min(amount, most / 4) > most) return 0;
    return held <= low ? kWorthAnyWalk : held <= 2 * low + 10 ? kWorthADetour : kPassingBy;
}

int stepsWorth(const World& world, const Item& item) {
    const Player& player = world.player;
    const ItemRules& rules = world.definition(item.definition).item;
    if (item.taken || (item.thing >= 0 && world.level->things[item.thing].sends != kNoSignal)) return 0;
    if (rules.weapon != kNoDefinition && !has(player.weapons, rules.weapon)) return 2 * kWorthADetour;
    const int armour = stepsWorth(rules.armour, player.armour, kMaxArmour, kNeverLow);
    return std::max({stepsWorth(rules.health, player.health, kMaxHealth, kLowHealth), armour,
                     stepsWorth(rules.ammo, player.ammoOf(rules.ammoKind), mostAmmo(world, rules.ammoKind),
                                rules.ammoKind == kRounds || !bot::canShoot(world) ? kLowAmmo : kNeverLow)});
}

SignalId signalOf(const Level& level, const Goal& goal) {
    if (goal.kind == Goal::Kind::Kill || goal.kind == Goal::Kind::Exit) return kNoSignal;
    return goal.thing < 0 ? level.typeAt(goal.cell).sends : level.things[goal.thing].sends;
}

/// Null until it has arrived.
const Actor* quarryOf(const World& world, const Goal& goal) {
    if (goal.kind != Goal::Kind::Kill && goal.kind != Goal::Kind::Destroy) return nullptr;
    const auto quarry = std::ranges::find(world.actors, goal.thing, &Actor::thing);
    return quarry == world.actors.end() ? nullptr : &*quarry;
}

bool isDone(const World& world, const Goal& goal) {
    if (goal.kind == Goal::Kind::Exit) return false;
    if (goal.kind == Goal::Kind::Push) return world.pushwallFrom(goal.cell).motion == Pushwall::Motion::Spent;
    const SignalId signal = signalOf(*world.level, goal);
    if (goal.thing < 0) return isSent(world, signal);
    const Thing& thing = world.level->things[goal.thing];
    if (goal.kind == Goal::Kind::Kill) return has(world.player.keys, thing.drops);
    if (goal.kind == Goal::Kind::Destroy)
        return quarryOf(world, goal) != nullptr && !quarryOf(world, goal)->canBeHurt();
    const auto item = std::ranges::find(world.items, goal.thing, &Item::thing);
    if (item == world.items.end() || item->taken || signal != kNoSignal)
        return item != world.items.end() && item->taken;
    const ItemRules& rules = world.definition(thing.definition).item;
    return rules.key ? has(world.player.keys, thing.definition) : !isWanted(world, rules);
}

bool isAnyWallSliding(const World& world) {
    return std::ranges::count(world.pushwalls, Pushwall::Motion::Sliding, &Pushwall::motion) > 0;
}

bool isInHarmsWay(const World& world) {
    const Cell here = cellAt(world.player.position);
    return damageAt(world, here) > 0 || world.level->typeAt(here).hazard;
}

std::string describeKiller(const World& world) {
    if (world.player.lastHurtFrom == world.player.position)
        return isInHarmsWay(world) ? "the floor or a hazard" : "a blast";
    for (const Actor& actor : world.actors) {
        if (boxDistance(actor.position, world.player.lastHurtFrom) > Fixed::ratio(1, 8)) continue;
        return fmt::format("the {} at {}", world.definition(actor.definition).name, spell(cellAt(actor.position)));
    }
    return "a projectile";
}

}  // namespace

Bot::Bot(const World& world) : Bot(world, findRoute(*world.level, world.difficulty), 0) {}

Bot::Bot(const World& world, Route route, int attempt)
    : route_(std::move(route)), attempt_(attempt), fighter_(attempt), lastProgressTick_(world.tick) {
    signalsKnown_ = world.signals.sent.size();
    if (!route_.goals.empty() || world.finished()) return;
    failure_ =
        fmt::format("{} from the start at {} to an exit",
                    route_.verdict == Verdict::Undecided ? "there are too many pushwalls or signals to find a way"
                                                         : "there is no way",
                    spell(cellAt(world.player.position)));
}

std::string Bot::describeGoal(const World& world) const {
    const Goal& goal = route_.goals[goal_];
    const std::string what = goal.thing >= 0 ? world.definition(world.level->things[goal.thing].definition).name
                             : goal.kind == Goal::Kind::Exit ? "exit"
                             : goal.kind == Goal::Kind::Push ? "pushwall"
                             : goal.kind == Goal::Kind::Pull ? "lever"
                                                             : "plate";
    return fmt::format("on the way to the {} at {}", what, spell(goal.cell));
}

/// A signal that can close a way, sent at another time or place than the route says, calls for a new route. So
/// does getting nowhere.
void Bot::reconsider(const World& world) {
    const Goal& goal = route_.goals[goal_];
    for (; signalsKnown_ < world.signals.sent.size(); ++signalsKnown_) {
        const SignalId signal = world.signals.sent[signalsKnown_];
        const bool isAsPlanned = goal.kind != Goal::Kind::Destroy && signal == signalOf(*world.level, goal);
        isRouteInDoubt_ = isRouteInDoubt_ || (route_.isRisky[signal] != 0 && !isAsPlanned);
    }
    if (!world.level->signals.empty() && world.tick - lastProgressTick_ == 2 * kForbearanceTicks)
        isRouteInDoubt_ = true;
    if (!isRouteInDoubt_ || isAnyWallSliding(world)) return;
    isRouteInDoubt_ = false;
    Route route = ++reroutes_ <= kMostReroutes ? findRoute(world) : Route{};
    if (route.goals.empty()) {
        failure_ = fmt::format("cut off at {}, {}", spell(cellAt(world.player.position)), describeGoal(world));
        return;
    }
    route_ = std::move(route);
    goal_ = 0;
    hasBeenInPlace_ = false;
    navigator_ = {};
}

void Bot::watchProgress(const World& world) {
    const bool achieved = std::any_of(world.events.begin(), world.events.end(), [](const Event& event) {
        return event.kind == Event::Kind::ItemTaken || event.kind == Event::Kind::WallPushed ||
               event.kind == Event::Kind::Tripped || event.kind == Event::Kind::ThingBroken ||
               event.kind == Event::Kind::EnemyKilled || (event.kind == Event::Kind::EnemyHurt && event.amount > 0);
    });
    const int floor = world.level->movingFloorAt(cellAt(world.player.position));
    const bool isCarriedFar =
        floor >= 0 && world.floors[floor].height != world.floors[floor].previousHeight && world.tick % 2 == 0;
    if (isCarriedFar) ++lastProgressTick_;
    if (navigator_.gainedGround() || achieved) lastProgressTick_ = world.tick;
    const auto here = [&] { return spell(cellAt(world.player.position)); };
    if (world.outcome == Outcome::Died) {
        failure_ = fmt::format("killed at {} by {}, with {} rounds left, {}", here(), describeKiller(world),
                               world.player.ammo, describeGoal(world));
    } else if (world.tick - lastProgressTick_ > kPatienceTicks) {
        failure_ = fmt::format("stuck at {} for {} seconds, {}", here(), kPatienceTicks / kTicksPerSecond,
                               describeGoal(world));
    }
}

/// An errand is seen through, unless one that is needed far more turns up.
void Bot::chooseErrand(const World& world) {
    const int worthInHand = errand_ ? stepsWorth(world, world.items[*errand_]) : 0;
    if (worthInHand == 0) errand_.reset();
    if (world.tick % kTicksPerErrandChoice != 0) return;
    const auto reach = [&](const Item& item) {
        const int worth = stepsWorth(world, item);
        return worth > worthInHand ? worth * (2 + attempt_ % 4) / 2 : 0;
    };
    const Cell here = cellAt(world.player.position);
    int farthest = 0;
    for (const Item& item : world.items) {
        if (cellsBetween(here, cellAt(item.position)) <= reach(item)) farthest = std::max(farthest, reach(item));
    }
    if (farthest == 0) return;
    // An errand takes no drop, and sets nothing off, which might leave the route behind.
    ways_.survey(world, route_.isRisky);
    const auto isTwoWay = [&](Cell from, Cell to) {
        if (!ways_.canEnter(world, to) || !canStep(world.map[from], world.map[to].opened())) return false;
        const bool isHarmless = !teleportFrom(world, to) && !teleportFrom(world, from) &&
                                !world.level->typeAt(to).hazard && damageAt(world, to) == 0;
        const bool isOpenAgain = from != here || ways_.canEnter(world, here);
        return isHarmless && isOpenAgain && bot::Ways::canStep(world, from, to) && bot::Ways::canStep(world, to, from);
    };
    surroundings_.flood(world.map.bounds(), here, isTwoWay, farthest);
    Fixed bestEffort = 1;
    for (std::size_t i = 0; i < world.items.size(); ++i) {
        const int steps = surroundings_.costTo(cellAt(world.items[i].position));
        if (steps >= reach(world.items[i])) continue;
        if (const Fixed effort = Fixed::ratio(steps, reach(world.items[i])); effort < bestEffort) {
            bestEffort = effort;
            errand_ = i;
        }
    }
    if (!errand_ && attempt_ >= kFirstRaidingAttempt) raidSecret(world);
}

void Bot::raidSecret(const World& world) {
    if (route_.goals[goal_].kind == Goal::Kind::Push || world.tick % kTicksPerSecond != 0) return;
    const auto isNeeded = [&](const Item& item) { return stepsWorth(world, item) >= kWorthADetour; };
    if (const std::optional<Goal> secret = bot::secretWorthOpening(world, route_, surroundings_, isNeeded))
        route_.goals.insert(route_.goals.begin() + static_cast<std::ptrdiff_t>(goal_), *secret);
}

bot::Intent Bot::walkOn(const World& world, bot::Destination destination) {
    const std::optional<bot::Intent> intent = navigator_.walkTo(world, route_, destination);
    isRouteInDoubt_ = isRouteInDoubt_ || !intent;
    return intent.value_or(bot::Intent{});
}

bot::Intent Bot::pursueGoal(const World& world) {
    const Goal& goal = route_.goals[goal_];
    const Position at = world.player.position;
    if (goal.kind == Goal::Kind::Push && world.pushwallFrom(goal.cell).motion != Pushwall::Motion::Unpushed) return {};
    const Actor* quarry = quarryOf(world, goal);
    const SignalId signal = signalOf(*world.level, goal);
    const bool isRisky = signal != kNoSignal && route_.isRisky[signal] != 0;
    const bool isBesideQuarry = quarry != nullptr && quarry->alive() && cellsBetween(cellAt(at), goal.from) <= 1;
    hasBeenInPlace_ =
        hasBeenInPlace_ || !isRisky || isBesideQuarry || route_.regions[cellAt(at)] == route_.regions[goal.from];
    if (quarry != nullptr && quarry->mind == Actor::Mind::Inert && hasBeenInPlace_) {
        const std::optional<int> region = isRisky ? std::optional(route_.regions[goal.from]) : std::nullopt;
        if (const std::optional<bot::Intent> shot = demolition_.destroy(world, route_, *quarry, region)) return *shot;
    } else if (quarry != nullptr && hasBeenInPlace_) {
        // What an enemy drops lies in the same cell as its remains.
        const std::optional<bot::Intent> chase = navigator_.walkTo(world, route_, {cellAt(quarry->position)});
        if (chase) return *chase;
    }
    if (cellAt(at) != goal.from || quarry != nullptr) return walkOn(world, bot::destinationOf(goal));
    if (goal.kind == Goal::Kind::Fetch) {
        const bool isOutOfReach = goal.cell != goal.from && useTarget(world).kind == UseTarget::Kind::RideLift;
        return {.heading = bot::headingTo(at, world.level->things[goal.thing].position), .use = isOutOfReach};
    }
    if (goal.cell == goal.from) return walkOn(world, bot::destinationOf(goal));
    const bool isOnLift = world.map[goal.from].moves;
    return {isOnLift ? bot::headingToCentre(at) : Position{}, at + (centreOf(goal.cell) - centreOf(goal.from)), true};
}

bot::Intent Bot::clearTheWay(const World& world, const bot::Intent& plan) {
    if (bot::isFuseBurning(world) && !isInHarmsWay(world)) return {};
    // It is seen through, since the way back to a safe distance may lose sight of why.
    if (!toBreak_) toBreak_ = plan.toBreak;
    const auto target = std::ranges::find_if(
        world.actors, [&](const Actor& actor) { return actor.mind == Actor::Mind::Inert && actor.from == toBreak_; });
    const std::optional<bot::Intent> shot =
        target == world.actors.end() ? std::nullopt : demolition_.destroy(world, route_, *target, std::nullopt);
    if (!shot) toBreak_.reset();
    return shot.value_or(plan);
}

std::optional<Command> Bot::play(const World& world) {
    if (!failure_.empty() || world.finished()) return std::nullopt;
    if (world.outcome == Outcome::Playing) reconsider(world);
    for (; goal_ + 1 < route_.goals.size() && isDone(world, route_.goals[goal_]); ++goal_) hasBeenInPlace_ = false;
    if (failure_.empty()) watchProgress(world);
    if (!failure_.empty()) return std::nullopt;

    chooseErrand(world);
    // While a wall slides, the bot stays behind it, on the side that the route goes on from.
    const Goal& goal = route_.goals[goal_];
    const bool waiting =
        goal.kind == Goal::Kind::Push && world.pushwallFrom(goal.cell).motion == Pushwall::Motion::Sliding;
    std::optional<bot::Intent> errand;
    if (errand_ && !waiting) errand = navigator_.walkTo(world, route_, {cellAt(world.items[*errand_].position)});
    if (!errand) errand_.reset();
    const bot::Intent plan = clearTheWay(world, errand ? *errand : pursueGoal(world));

    const ItemRules sought = errand_ ? world.definition(world.items[*errand_].definition).item : ItemRules{};
    const bool isInNeed =
        (sought.health > 0 && world.player.health <= kLowHealth) || (sought.ammo > 0 && !bot::canShoot(world));
    const bot::Orders orders{.quarry = quarryOf(world, goal) != nullptr && hasBeenInPlace_ ? goal.thing : -1,
                             .hurry = isInNeed || isInHarmsWay(world),
                             .holdsFire = attempt_ % 2 == 0 && world.tick - lastProgressTick_ < kForbearanceTicks};
    bot::Intent intent = fighter_.react(world, route_, plan, orders);
    const bool drifts = intent.heading == Position{} && world.level->typeAt(cellAt(world.player.position)).conveyor;
    if (drifts) intent.heading = bot::headingToCentre(world.player.position);
    return bot::commandFor(world, intent);
}

}  // namespace castellan
