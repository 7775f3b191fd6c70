#include "game/analysis/reach/search.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "game/sim/combat/sight.hpp"
#include "game/sim/enemies/enemies.hpp"
#include "game/sim/geometry.hpp"

namespace castellan::reach {
namespace {

/// Whether the player might get at the wall from a side on which pushing it can do harm.
bool isRisky(const Graph& graph, Walker& walker, int wall, long long& budget) {
    const std::vector<int>& pushes = graph.walls[wall].pushes;
    if (std::ranges::all_of(pushes, [&](int push) { return graph.pushes[push].harmless; })) return false;
    if (budget <= 0 || graph.walls[wall].gives != kNone) return true;
    Policy policy = policyOf(graph, Role::Ghost);
    policy.roles[wall] = Role::Careless;
    policy.isHopeful = true;
    const Walk walk = walker.walk(graph.opening, policy);
    budget -= walk.work;
    return std::ranges::any_of(walk.choices, [&](Move move) { return !graph.pushes[move.index].harmless; });
}

/// The states from which one that passes the test can be reached.
template <class IsGoal>
Flood statesLeadingTo(const StateSpace& space, IsGoal isGoal) {
    std::vector<std::vector<int>> sources(space.states.size());
    for (const Transition& transition : space.transitions) sources[transition.to].push_back(transition.from);
    Flood flood(static_cast<int>(space.states.size()));
    for (int state = 0; state < std::ssize(space.states); ++state) {
        if (isGoal(space.states[state])) flood.offer(state);
    }
    flood.spread([&](int state) {
        for (const int source : sources[state]) flood.offer(source);
    });
    return flood;
}

/// Adds the traps that are certain, and says whether those are all that the policy allows.
bool addTraps(const Graph& graph, Walker& walker, const Policy& policy,
              std::map<std::pair<Move::Kind, int>, Move>& traps) {
    long long budget = budgetFor(graph);
    const StateSpace space = explore(graph, walker, policy, budget, [](int /*state*/) { return true; });
    const Flood canFinish = statesLeadingTo(space, [](const StateSpace::Visit& state) { return state.atExit; });
    const Flood mayFinish =
        statesLeadingTo(space, [](const StateSpace::Visit& state) { return state.atExit || state.untried > 0; });
    for (const Transition& transition : space.transitions) {
        const Move move = transition.move;
        if (!canFinish.reaches(transition.from) || mayFinish.reaches(transition.to)) continue;
        const int cause = move.kind == Move::Kind::Drop   ? graph.drops[move.index].to
                          : move.kind == Move::Kind::Take ? graph.sources[move.index].gives
                                                          : move.index;
        const auto [known, isNew] = traps.try_emplace({move.kind, cause}, move);
        if (!isNew && move.rest == kNone) known->second = move;
    }
    return space.complete;
}

/// A shot from afar sends a signal with the player somewhere else: outside the arena, or on the bridge that it drops.
std::map<int, std::vector<int>> findVantages(const Graph& graph, const Terrain& terrain) {
    constexpr int kMostLooks = 1'000'000;
    std::map<int, std::vector<int>> vantages;
    World world = terrain.opening;
    for (const Cell door : terrain.level.doors) world.map.panels[world.map[door].mover].openness = 1;
    int looks = 0;
    for (int index = 0; index < std::ssize(graph.sources) && looks < kMostLooks; ++index) {
        const NodeSource& source = graph.sources[index];
        if (source.kind != Source::Kind::Destroy || !graph.logic.isRisky(source.gives) ||
            std::ranges::count(graph.nodes[source.node].sources, index) == 0)
            continue;
        std::vector<int> things{source.thing};
        for (const int other : source.companions) things.push_back(graph.sources[other].thing);
        std::set<int> firstNodes;
        for (const int thing : things) {
            const Point3 target = world.map.eyeAt(terrain.level.things[thing].position);
            forEachCell(intersection(squareAround(cellAt(target.position), kSightCells), world.map.bounds()),
                        [&](Cell cell) {
                            const int node = graph.nodeAt[cell];
                            if (node == kNone || firstNodes.contains(node) || ++looks > kMostLooks) return;
                            if (visiblePartOf(world, world.map.eyeAt(centreOf(cell)), target)) firstNodes.insert(node);
                        });
        }
        for (const int first : firstNodes) {
            for (int node = first; node != kNone; node = graph.nodes[node].twin) {
                if (node != source.node && !graph.nodes[node].endsLevel) vantages[index].push_back(node);
            }
        }
    }
    return vantages;
}

}  // namespace

Traps findTraps(const Graph& graph, const Terrain& terrain) {
    Walker walker(graph);
    Policy everyOrder;
    Policy secretsFirst;
    long long budget = budgetFor(graph);
    for (int wall = 0; wall < std::ssize(graph.walls); ++wall) {
        const bool matters = !graph.walls[wall].inconsequential;
        everyOrder.roles.push_back(matters ? Role::Careless : Role::Safe);
        secretsFirst.roles.push_back(matters && isRisky(graph, walker, wall, budget) ? Role::Careless : Role::Safe);
    }
    const bool canCloseAWay = !graph.drops.empty() || std::ranges::any_of(graph.logic.facts, &Logic::Rule::isRisky) ||
                              !graph.nodes[graph.opening.player].admits(graph.opening.known);
    if (!canCloseAWay && std::ranges::count(secretsFirst.roles, Role::Careless) == 0) return {};
    // The player may well push or drop before fetching a key, or before opening a secret that the way back needs.
    everyOrder.choices = secretsFirst.choices = factsThatMatter(graph);
    everyOrder.vantages = secretsFirst.vantages = findVantages(graph, terrain);

    std::map<std::pair<Move::Kind, int>, Move> found;
    Traps traps{.complete = addTraps(graph, walker, everyOrder, found)};
    if (!traps.complete && secretsFirst.roles != everyOrder.roles) addTraps(graph, walker, secretsFirst, found);
    for (const auto& [key, move] : found) traps.moves.push_back(move);
    return traps;
}

}  // namespace castellan::reach
