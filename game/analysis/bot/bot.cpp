#include "game/analysis/bot/bot.hpp"

#include <fmt/core.h>

#include "game/analysis/wording.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/player/pickups.hpp"

namespace castellan {
namespace {

constexpr int kPatienceTicks = 30 * kTicksPerSecond;
constexpr int kTicksPerErrandChoice = 10;
constexpr int kLowHealth = 35;
constexpr int kLowAmmo = 10;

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
    if (item.taken) return 0;
    if (rules.weapon != kNoDefinition && !has(player.weapons, rules.weapon)) return 2 * kWorthADetour;
    return std::max(stepsWorth(rules.health, player.health, kMaxHealth, kLowHealth),
                    stepsWorth(rules.ammo, player.ammo, kMaxAmmo, kLowAmmo));
}

DefinitionId keyOf(const World& world, const Goal& goal) {
    const Thing& thing = world.level->things[goal.thing];
    return goal.kind == Goal::Kind::Kill ? thing.drops : thing.definition;
}

bool isDone(const World& world, const Goal& goal) {
    if (goal.kind == Goal::Kind::Exit) return false;
    if (goal.kind == Goal::Kind::Push) return world.pushwallFrom(goal.cell).motion == Pushwall::Motion::Spent;
    if (world.definition(keyOf(world, goal)).item.key) return has(world.player.keys, keyOf(world, goal));
    const auto item = std::ranges::find(world.items, goal.thing, &Item::thing);
    return item->taken || !isWanted(world, world.definition(item->definition).item);
}

/// What an enemy drops lies in the same cell as its remains.
Cell placeOfQuarry(const World& world, const Goal& goal) {
    const auto quarry = std::find_if(world.actors.begin(), world.actors.end(),
                                     [&](const Actor& actor) { return actor.thing == goal.thing; });
    return quarry == world.actors.end() ? goal.cell : cellAt(quarry->position);
}

std::string describeKiller(const World& world) {
    for (const Actor& actor : world.actors) {
        if (boxDistance(actor.position, world.player.lastHurtFrom) > Fixed::ratio(1, 8)) continue;
        return fmt::format("the {} at {}", world.definition(actor.definition).name, spell(cellAt(actor.position)));
    }
    return "a projectile";
}

}  // namespace

Bot::Bot(const World& world, int attempt) : Bot(world, findRoute(*world.level, world.difficulty), attempt) {}

Bot::Bot(const World& world, Route route, int attempt)
    : route_(std::move(route)), attempt_(attempt), fighter_(attempt), lastProgressTick_(world.tick) {
    if (route_.verdict == Verdict::Reachable) return;
    failure_ = fmt::format(
        "{} from the start at {} to an exit",
        route_.verdict == Verdict::Undecided ? "there are too many pushwalls to find a way" : "there is no way",
        spell(cellAt(world.player.position)));
}

std::string Bot::describeGoal(const World& world) const {
    const Goal& goal = route_.goals[goal_];
    const std::string what = goal.kind == Goal::Kind::Exit ? "exit"
                             : goal.kind == Goal::Kind::Push
                                 ? "pushwall"
                                 : world.definition(world.level->things[goal.thing].definition).name;
    return fmt::format("on the way to the {} at {}", what, spell(goal.cell));
}

void Bot::watchProgress(const World& world) {
    const bool achieved = std::any_of(world.events.begin(), world.events.end(), [](const Event& event) {
        return event.kind == Event::Kind::ItemTaken || event.kind == Event::Kind::WallPushed ||
               event.kind == Event::Kind::EnemyKilled || (event.kind == Event::Kind::EnemyHurt && event.amount > 0);
    });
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
    // An errand takes no drop, which might leave the route behind.
    const auto isTwoWay = [&](Cell from, Cell to) {
        return bot::isPassable(world, from, to) && canStep(world.map[to], world.map[from].opened());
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
}

bot::Intent Bot::pursueGoal(const World& world) {
    const Goal& goal = route_.goals[goal_];
    if (goal.kind == Goal::Kind::Push && world.pushwallFrom(goal.cell).motion != Pushwall::Motion::Unpushed) return {};
    const Cell destination = goal.kind == Goal::Kind::Kill ? placeOfQuarry(world, goal) : goal.from;
    const bool arrived = cellAt(world.player.position) == destination;
    if (arrived && goal.kind == Goal::Kind::Fetch) {
        return {bot::headingTo(world.player.position, world.level->things[goal.thing].position)};
    }
    if (arrived && goal.cell != goal.from) {
        return {.lookAt = world.player.position + (centreOf(goal.cell) - centreOf(goal.from)), .use = true};
    }
    const std::optional<bot::Intent> intent = navigator_.walkTo(world, destination);
    if (!intent) {
        failure_ = fmt::format("cut off at {}, {}", spell(cellAt(world.player.position)), describeGoal(world));
    }
    return intent.value_or(bot::Intent{});
}

std::optional<Command> Bot::play(const World& world) {
    if (!failure_.empty() || world.finished()) return std::nullopt;
    while (isDone(world, route_.goals[goal_])) ++goal_;
    watchProgress(world);
    if (!failure_.empty()) return std::nullopt;

    // While a wall slides, the bot stays behind it, on the side that the route goes on from.
    const Goal& goal = route_.goals[goal_];
    const bool waiting =
        goal.kind == Goal::Kind::Push && world.pushwallFrom(goal.cell).motion == Pushwall::Motion::Sliding;
    chooseErrand(world);
    std::optional<bot::Intent> plan;
    if (errand_ && !waiting) plan = navigator_.walkTo(world, cellAt(world.items[*errand_].position));
    if (!plan) errand_.reset();

    const ItemRules sought = errand_ ? world.definition(world.items[*errand_].definition).item : ItemRules{};
    const bool hurry =
        (sought.health > 0 && world.player.health <= kLowHealth) || (sought.ammo > 0 && !bot::canShoot(world));
    const int quarry = goal.kind == Goal::Kind::Kill ? goal.thing : -1;
    return bot::commandFor(world, fighter_.react(world, plan ? *plan : pursueGoal(world), quarry, hurry));
}

}  // namespace castellan
