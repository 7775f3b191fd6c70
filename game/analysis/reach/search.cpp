#include "game/analysis/reach/search.hpp"

#include <algorithm>
#include <map>

namespace castellan::reach {

long long budgetFor(const Graph& graph) {
    return 24'000'000 + 150 * std::ssize(graph.nodes);
}

std::vector<Move> StateSpace::wayTo(int state) const {
    std::vector<Move> way;
    for (; states[state].arrival.from != kNone; state = states[state].arrival.from) {
        way.push_back(states[state].arrival.move);
    }
    std::ranges::reverse(way);
    return way;
}

StateSpace explore(const Graph& graph, Walker& walker, const Policy& policy, long long& budget,
                   const std::function<bool(int state)>& goOn) {
    struct Pending {
        int from;
        const SearchState* state;
        Move move;
    };
    StateSpace space;
    std::map<SearchState, int> known;
    std::vector<Pending> pending;
    bool wanted = true;

    const auto arrive = [&](SearchState arrival, int from, Move move) {
        if (const auto seen = known.find(arrival); seen != known.end()) return seen->second;
        const Walk walk = walker.walk(arrival, policy);
        budget -= walk.work;
        const auto [entry, isNew] = known.try_emplace(walk.state, static_cast<int>(space.states.size()));
        const int index = entry->second;
        // Many ledges may drop onto one floor, which is then walked only once.
        if (move.kind == Move::Kind::Drop) known.try_emplace(std::move(arrival), index);
        if (isNew) {
            const auto isExit = [&](int node) { return graph.nodes[node].exit != Exit::None; };
            space.states.push_back({{from, index, move},
                                    std::ranges::any_of(walker.reached(), isExit),
                                    static_cast<int>(walk.choices.size())});
            for (const Move choice : walk.choices) pending.push_back({index, &entry->first, choice});
        }
        wanted = goOn(index);
        return index;
    };

    arrive(graph.opening, kNone, {});
    while (!pending.empty() && budget > 0 && wanted) {
        const Pending next = pending.back();
        pending.pop_back();
        SearchState state = *next.state;
        perform(graph, state, next.move);
        budget -= 4 + std::ssize(state.wallNodes) + std::ssize(state.known.missing);
        --space.states[next.from].untried;
        space.transitions.push_back({next.from, arrive(std::move(state), next.from, next.move), next.move});
    }
    space.complete = pending.empty();
    return space;
}

}  // namespace castellan::reach
