#include "game/analysis/reach/search.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace castellan::reach {
namespace {

/// In spots and links looked at: some tenths of a second.
constexpr long long kBudget = 24'000'000;

/// With no more than this, a search for seals can afford to leave even the harmless pushes to the player.
constexpr int kFewPushwalls = 5;

struct Visit {
    int parent = kNone;
    std::vector<Move> moves;  ///< From the parent.
    bool atExit = false;
};

struct Transition {
    int from = 0;
    int to = 0;
    Move move;
    int rest = kNone;
};

struct StateGraph {
    std::vector<Visit> states;
    std::vector<Transition> transitions;
    bool complete = true;
};

/// Depth first, so that an exit behind many pushes is met early. `inspect` sees each flood with the index of its state,
/// and says whether to try its choices.
template <class Inspect>
StateGraph explore(const FloorPlan& plan, const Habits& habits, Inspect inspect) {
    struct Pending {
        int state;
        const Situation* situation;
        Move move;
    };
    StateGraph graph;
    std::map<Situation, int> known;
    std::vector<Pending> pending;
    long long work = 0;
    const auto arrive = [&](Situation situation, int parent, std::vector<Move> moves) {
        const Flood result = flood(plan, std::move(situation), habits);
        const auto [entry, isNew] = known.try_emplace(result.situation, static_cast<int>(graph.states.size()));
        work += result.work;
        const bool goOn = inspect(result, entry->second);
        if (!isNew) return entry->second;
        moves.insert(moves.end(), result.done.begin(), result.done.end());
        graph.states.push_back({parent, std::move(moves), result.exitSpot != kNone});
        if (!goOn) return entry->second;
        for (const Move choice : result.choices) pending.push_back({entry->second, &entry->first, choice});
        work += 4 * std::ssize(result.choices);
        return entry->second;
    };

    arrive(openingSituation(plan), kNone, {});
    while (!pending.empty() && work < kBudget) {
        const Pending next = pending.back();
        pending.pop_back();
        Situation situation = *next.situation;
        perform(plan, situation, next.move);
        const bool isPush = next.move.kind == Move::Kind::Push;
        const int rest = isPush ? situation.wallSpots[plan.pushes[next.move.index].wall] : kNone;
        const int to = arrive(std::move(situation), next.state, {next.move});
        graph.transitions.push_back({next.state, to, next.move, rest});
    }
    graph.complete = pending.empty();
    return graph;
}

/// As if pushwalls were not there, but for the one that is `kept`: no play gets further than this.
Flood floodHopefully(const FloorPlan& plan, int kept) {
    Habits habits{.takesKeys = true, .ghosts = std::vector<char>(plan.wallHomes.size())};
    for (const Push& push : plan.pushes) habits.ghosts[push.wall] = static_cast<char>(push.wall != kept);
    return flood(plan, openingSituation(plan), habits);
}

Exit exitOf(const FloorPlan& plan, const Flood& result) {
    return result.exitSpot == kNone ? Exit::None : plan.spots[result.exitSpot].exit;
}

/// The harmless pushes of those walls that the player cannot get at from a harmful side.
std::vector<char> foolproofPushes(const FloorPlan& plan) {
    if (std::ssize(plan.wallHomes) <= kFewPushwalls) return {};
    std::vector<char> risky(plan.wallHomes.size());
    long long work = 0;
    for (const Push& push : plan.pushes) {
        if (push.harmless || risky[push.wall] != 0) continue;
        risky[push.wall] = 1;
        if (work >= kBudget) continue;
        const Flood hope = floodHopefully(plan, push.wall);
        work += hope.work;
        risky[push.wall] = static_cast<char>(std::ranges::find(hope.reached, push.from) != hope.reached.end());
    }
    std::vector<char> foolproof;
    for (const Push& push : plan.pushes) foolproof.push_back(static_cast<char>(push.harmless && risky[push.wall] == 0));
    return foolproof;
}

std::vector<char> statesThatCanFinish(const StateGraph& graph) {
    std::vector<std::vector<int>> sources(graph.states.size());
    for (const Transition& transition : graph.transitions) sources[transition.to].push_back(transition.from);
    std::vector<char> canFinish(graph.states.size());
    std::vector<int> pending;
    for (int state = 0; state < std::ssize(graph.states); ++state) {
        if (graph.states[state].atExit) pending.push_back(state);
    }
    while (!pending.empty()) {
        const int state = pending.back();
        pending.pop_back();
        if (std::exchange(canFinish[state], 1) != 0) continue;
        pending.insert(pending.end(), sources[state].begin(), sources[state].end());
    }
    return canFinish;
}

}  // namespace

Survey survey(const FloorPlan& plan, SurveyUntil until) {
    Survey found{.reached = std::vector<char>(plan.spots.size()), .moved = std::vector<char>(plan.wallHomes.size())};
    Habits habits{.takesKeys = true};
    for (const Push& push : plan.pushes) habits.pushes.push_back(static_cast<char>(push.harmless));
    const Flood hope = floodHopefully(plan, kNone);

    Exit best = Exit::None;
    int exitState = kNone;
    const StateGraph graph = explore(plan, habits, [&](const Flood& result, int state) {
        for (const int spot : result.reached) found.reached[spot] = 1;
        for (std::size_t wall = 0; wall < plan.wallHomes.size(); ++wall) {
            if (result.situation.wallSpots[wall] != plan.wallHomes[wall]) found.moved[wall] = 1;
        }
        const Exit exit = exitOf(plan, result);
        if (exit != Exit::None && exit != best && best != Exit::Normal) {
            best = exit;
            found.exitSpot = result.exitSpot;
            exitState = state;
        }
        return until == SurveyUntil::Everything || best != exitOf(plan, hope);
    });

    for (int state = exitState; state != kNone; state = graph.states[state].parent) {
        const std::vector<Move>& moves = graph.states[state].moves;
        found.way.insert(found.way.end(), moves.rbegin(), moves.rend());
    }
    std::ranges::reverse(found.way);
    found.complete = graph.complete;
    if (!found.complete) {
        for (const int spot : hope.reached) found.reached[spot] = 1;
        for (const Push& push : plan.pushes) found.moved[push.wall] |= found.reached[push.from];
        if (hope.exitSpot != kNone) found.verdict = Verdict::Undecided;
    }
    if (best != Exit::None) found.verdict = Verdict::Reachable;
    return found;
}

std::optional<std::vector<Seal>> findSeals(const FloorPlan& plan) {
    // Keys are choices here: the player may well push before fetching one.
    const Habits habits{.pushes = foolproofPushes(plan)};
    const StateGraph graph = explore(plan, habits, [](const Flood&, int) { return true; });
    if (!graph.complete) return std::nullopt;

    const std::vector<char> canFinish = statesThatCanFinish(graph);
    std::map<int, int> rests;
    for (const Transition& transition : graph.transitions) {
        if (transition.rest != kNone && canFinish[transition.from] != 0 && canFinish[transition.to] == 0) {
            rests.emplace(transition.move.index, transition.rest);
        }
    }
    std::vector<Seal> seals;
    for (const auto& [push, rest] : rests) seals.push_back({push, rest});
    return seals;
}

}  // namespace castellan::reach
