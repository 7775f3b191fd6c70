#include "game/analysis/reach/search.hpp"

#include <algorithm>
#include <map>

namespace castellan::reach {
namespace {

/// Whether the player might get at the wall from a side on which pushing it can do harm.
bool isRisky(const Graph& graph, Walker& walker, int wall, long long& budget) {
    const std::vector<int>& pushes = graph.walls[wall].pushes;
    if (std::ranges::all_of(pushes, [&](int push) { return graph.pushes[push].harmless; })) return false;
    if (budget <= 0) return true;
    Policy policy = policyOf(graph, Role::Ghost);
    policy.roles[wall] = Role::Careless;
    policy.takesDrops = true;
    const Walk walk = walker.walk(openingState(graph), policy);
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
        traps.try_emplace({move.kind, move.kind == Move::Kind::Drop ? graph.drops[move.index].to : move.index}, move);
    }
    return space.complete;
}

}  // namespace

Traps findTraps(const Graph& graph) {
    Walker walker(graph);
    // The player may well push or drop before fetching a key, or before opening a secret that the way back needs.
    Policy everyOrder{.takesKeys = false};
    Policy secretsFirst{.takesKeys = false};
    long long budget = budgetFor(graph);
    for (int wall = 0; wall < std::ssize(graph.walls); ++wall) {
        const bool matters = !graph.walls[wall].inconsequential;
        everyOrder.roles.push_back(matters ? Role::Careless : Role::Safe);
        secretsFirst.roles.push_back(matters && isRisky(graph, walker, wall, budget) ? Role::Careless : Role::Safe);
    }
    if (graph.drops.empty() && std::ranges::count(secretsFirst.roles, Role::Careless) == 0) return {};

    std::map<std::pair<Move::Kind, int>, Move> found;
    Traps traps{.complete = addTraps(graph, walker, everyOrder, found)};
    if (!traps.complete && secretsFirst.roles != everyOrder.roles) addTraps(graph, walker, secretsFirst, found);
    for (const auto& [key, move] : found) traps.moves.push_back(move);
    return traps;
}

}  // namespace castellan::reach
