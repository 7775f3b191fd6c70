#include "game/sim/enemies/enemies.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/things.hpp"

namespace castellan {
namespace {

constexpr int kFarthestSteps = 4;

/// The nearest free cell that the newcomer could have reached from the summoner's, so never one behind a wall or door.
std::optional<Cell> roomNear(World& world, Cell origin, const EnemyRules& rules) {
    const Rect around = squareAround(origin, kFarthestSteps);
    world.noise.flood(
        around, origin, [&](Cell from, Cell to) { return canPass(world, rules, from, to); }, kFarthestSteps);
    std::optional<Cell> nearest;
    forEachCell(around, [&](Cell cell) {
        if (!world.noise.reaches(cell) || !world.map[cell].isClear() || world.occupancy[cell] > 0) return;
        if (boxDistance(world.player.position, centreOf(cell)) < 1) return;
        if (!nearest || world.noise.costTo(cell) < world.noise.costTo(*nearest)) nearest = cell;
    });
    return nearest;
}

/// Nothing more will come of these remains.
bool isSpent(const Actor& actor) {
    return !actor.alive() && actor.fuseTicks == 0 && actor.animation.ticksLeft == 0 && actor.summons == kNoState;
}

/// An index into World::actors, or just past its end.
std::optional<std::size_t> vacancy(const World& world) {
    const std::vector<Actor>& actors = world.actors;
    if (std::ranges::count_if(actors, &Actor::summoned) < kMostSummoned) return actors.size();
    const auto spent = std::ranges::find_if(actors, [](const Actor& old) { return old.summoned() && isSpent(old); });
    return spent == actors.end() ? std::nullopt : std::optional<std::size_t>(spent - actors.begin());
}

/// Says whether there was room for it.
bool bringIn(World& world, int summoner, DefinitionId enemy) {
    const std::optional<std::size_t> index = vacancy(world);
    const std::optional<Cell> cell =
        index ? roomNear(world, world.actors[summoner].from, world.definition(enemy).enemy) : std::nullopt;
    if (!index || !cell) return false;
    if (*index == world.actors.size()) world.actors.emplace_back();
    for (Actor& orphan : world.actors) {
        if (orphan.summoner == static_cast<int>(*index)) orphan.summoner = -1;
    }
    Actor& actor = world.actors[*index] = makeActor(world, enemy, centreOf(*cell), {});
    actor.thing = -1;
    actor.summoner = summoner;
    holdCells(world, actor);
    showArrival(world, enemy, actor.position, "summon");
    beginHunt(world, actor);
    return true;
}

}  // namespace

int followersOf(const World& world, const Actor& summoner) {
    const auto index = &summoner - world.actors.data();
    return static_cast<int>(std::ranges::count_if(
        world.actors, [&](const Actor& actor) { return actor.summoner == index && actor.alive(); }));
}

void answerSummonses(World& world) {
    // Once there is no vacancy there will be none in this tick, and a crowd of summoners need not each look for one.
    bool full = false;
    for (int index = 0, count = static_cast<int>(world.actors.size()); index < count; ++index) {
        const StateId summons = world.actors[index].summons;
        if (summons == kNoState) continue;
        const State& state = world.definition(world.actors[index].definition).states[summons];
        full = full || !vacancy(world);
        int wanted = full ? 0 : std::min(state.count, state.most - followersOf(world, world.actors[index]));
        while (wanted > 0 && bringIn(world, index, state.enemy)) --wanted;
        world.actors[index].summons = kNoState;
    }
}

}  // namespace castellan
