#include "game/analysis/route.hpp"

#include "game/analysis/bot/ways.hpp"
#include "game/sim/combat/harm.hpp"
#include "game/sim/player/treading.hpp"
#include "game/sim/signals.hpp"

namespace castellan {
namespace {

/// In cells looked at. The walk is only to be drawn.
constexpr long long kWalkingBudget = 12'000'000;

void hold(World& world, DefinitionId item) {
    if (world.definition(item).item.key) world.player.keys.push_back(item);
}

/// Without the time that it would take.
void achieve(World& world, const Goal& goal) {
    const Level& level = *world.level;
    if (goal.kind == Goal::Kind::Push) {
        const int block = level.map[goal.cell].mover;
        liftBlock(world.map, block);
        placeBlock(world.map, block, {goal.rest.x, goal.rest.y});
    }
    if (goal.thing < 0) return sendSignal(world, level.typeAt(goal.cell).sends);
    const Thing& thing = level.things[goal.thing];
    if (goal.kind != Goal::Kind::Destroy) hold(world, goal.kind == Goal::Kind::Kill ? thing.drops : thing.definition);
    if (goal.kind == Goal::Kind::Fetch) sendSignal(world, thing.sends);
    for (Actor& actor : world.actors) {
        if (actor.thing == goal.thing && actor.canBeHurt()) destroy(world, actor, 0);
    }
}

}  // namespace

std::vector<Cell> walkThrough(const Level& level, Difficulty difficulty, const Route& route) {
    World world = makeWorld({std::shared_ptr<void>(), &level}, difficulty);
    std::vector<Cell> walk{cellAt(world.player.position)};
    bot::Ways ways;
    long long work = 0;
    for (const Goal& goal : route.goals) {
        ways.survey(world, route.isRisky);
        ways.planTo(world, bot::destinationOf(goal));
        work += ways.work() + std::ssize(world.actors) + std::ssize(world.items);
        if (!ways.leadsFrom(walk.back()) || work > kWalkingBudget) break;
        for (bool isThere = walk.back() == goal.from; !isThere;) {
            const Cell next = ways.nextFrom(world, walk.back());
            const std::optional<Cell> place = teleportFrom(world, next);
            walk.push_back(next);
            isThere = next == goal.from && (!place || bot::destinationOf(goal).byEntering);
            if (place) walk.push_back(*place);
            isThere = isThere || walk.back() == goal.from;
        }
        world.player.position = centreOf(walk.back());
        achieve(world, goal);
        carryOutSignals(world);
        world.events.clear();
    }
    return walk;
}

}  // namespace castellan
