#include "game/analysis/reach/walker.hpp"

#include <algorithm>
#include <utility>

namespace castellan::reach {

int placeOf(const Graph& graph, Move move) {
    switch (move.kind) {
        case Move::Kind::Take: return move.rest != kNone ? move.rest : graph.sources[move.index].node;
        case Move::Kind::Push: return graph.pushes[move.index].from;
        case Move::Kind::Drop: return graph.drops[move.index].from;
        case Move::Kind::Leave: break;
    }
    return move.index;
}

void perform(const Graph& graph, SearchState& state, Move move) {
    state.player = move.kind == Move::Kind::Drop ? graph.drops[move.index].to : placeOf(graph, move);
    if (move.kind == Move::Kind::Take) {
        const NodeSource& source = graph.sources[move.index];
        graph.logic.grant(state.known, source.gives);
        for (const int other : source.companions) graph.logic.grant(state.known, graph.sources[other].gives);
    } else if (move.kind == Move::Kind::Push) {
        const int wall = graph.pushes[move.index].wall;
        state.wallNodes[wall] = move.rest;
        graph.logic.grant(state.known, graph.walls[wall].gives);
    }
    graph.settle(state);
}

Policy policyOf(const Graph& graph, Role role) {
    Policy policy;
    for (const Wall& wall : graph.walls) {
        // When a wall sends a signal matters, so it is never a ghost in a search that keeps count of such things.
        const bool mustBeReal = role == Role::Ghost && wall.gives != kNone;
        policy.roles.push_back(wall.pushes.empty() ? Role::Safe : mustBeReal ? Role::Free : role);
    }
    return policy;
}

Walker::Walker(const Graph& graph)
    : graph_(graph),
      filled_(graph.nodes.size()),
      metFrom_(graph.nodes.size(), kNone),
      waiting_(graph.logic.facts.size()) {}

Walk Walker::walk(SearchState state, const Policy& policy) {
    constexpr int kOverhead = 100;
    for (const int node : met_) metFrom_[node] = kNone;
    for (const Fact fact : awaited_) waiting_[fact] = {};
    awaited_.clear();
    offered_.clear();
    policy_ = &policy;
    walk_ = {.state = std::move(state), .work = kOverhead + 4 * (std::ssize(graph_.walls) + std::ssize(waiting_))};
    SearchState& now = walk_.state;
    const auto isSolid = [&](std::size_t wall) {
        return policy.roles[wall] != Role::Ghost && !(policy.isHopeful && graph_.walls[wall].gives != kNone);
    };
    for (std::size_t wall = 0; wall < now.wallNodes.size(); ++wall) {
        if (isSolid(wall)) filled_[now.wallNodes[wall]] = 1;
    }

    met_ = {now.player};
    metFrom_[now.player] = now.player;
    flood_.reset(static_cast<int>(graph_.nodes.size()));
    flood_.offer(now.player);
    if (graph_.finale != kNone) meet(graph_.finale, now.player);
    flood_.spread([this](int node) { visit(node); });
    listChoices();

    for (const int node : reached()) {
        if (filled_[node] == 0 && !graph_.nodes[node].endsLevel && admits(node))
            now.player = std::min(now.player, node);
    }
    for (const int node : now.wallNodes) filled_[node] = 0;
    now.player = graph_.current(now.player, now.known);
    return std::move(walk_);
}

bool Walker::isChoice(Fact fact) const {
    return !policy_->isHopeful &&
           (graph_.logic.isRisky(fact) || (!policy_->choices.empty() && policy_->choices[fact] != 0));
}

bool Walker::admits(int node) const {
    const Facts& known = walk_.state.known;
    if (!policy_->isHopeful) return graph_.nodes[node].admits(known);
    return std::ranges::all_of(graph_.nodes[node].barriers, [&](const Barrier& barrier) {
        return known.hold(barrier.needs) || known.include(barrier.openedBy);
    });
}

Walker::Waiting& Walker::waitingFor(Fact fact) {
    if (waiting_[fact].nodes.empty() && waiting_[fact].sources.empty()) awaited_.push_back(fact);
    return waiting_[fact];
}

void Walker::grant(Fact fact) {
    graph_.logic.grant(walk_.state.known, fact, [&](Fact news) { news_.push_back(news); });
}

void Walker::visit(int index) {
    const Node& node = graph_.nodes[index];
    walk_.work += 1 + std::ssize(node.neighbours) + std::ssize(node.drops) + std::ssize(node.sources);
    if (node.endsLevel) return;
    // The player is in it only by having been there as it closed, so no way out of it can be walked back.
    const bool isClosed = index == walk_.state.player && !admits(index) && !policy_->isHopeful;
    for (const int source : node.sources) considerSource(source);
    for (const int neighbour : node.neighbours) {
        if (isClosed) offered_.push_back({Move::Kind::Leave, neighbour});
        if (!isClosed) meet(neighbour, index);
    }
    if (node.becomes != kNone) meet(node.becomes, index);
    for (const int push : node.pushes) {
        if (!isClosed) considerPush(push);
        if (isClosed && policy_->roles[graph_.pushes[push].wall] != Role::Ghost)
            offered_.push_back({Move::Kind::Push, push});
    }
    for (const int drop : node.drops) {
        if (policy_->isHopeful) meet(graph_.drops[drop].to, index);
        if (!policy_->isHopeful) offered_.push_back({Move::Kind::Drop, drop});
    }
    while (!news_.empty()) {
        const Waiting waiting = std::exchange(waiting_[news_.back()], {});
        news_.pop_back();
        for (const int each : waiting.nodes) enter(each);
        for (const int each : waiting.sources) considerSource(each);
    }
}

void Walker::meet(int index, int from) {
    if (metFrom_[index] != kNone || filled_[index] != 0) return;
    metFrom_[index] = from;
    met_.push_back(index);
    for (const Barrier& barrier : graph_.nodes[index].barriers) {
        for (const Fact fact : {barrier.needs, barrier.openedBy}) {
            if (!walk_.state.known.hold(fact)) waitingFor(fact).nodes.push_back(index);
        }
    }
    enter(index);
}

/// Where a fact is a choice, so is entering a cell that would make it true.
void Walker::enter(int index) {
    const Node& node = graph_.nodes[index];
    if (!admits(index)) return;
    for (const int each : node.sources) {
        const Source& source = graph_.sources[each];
        const Facts& known = walk_.state.known;
        if (node.endsLevel || !source.isUnavoidable || !known.hold(source.needs) || known.hold(source.gives) ||
            !isChoice(source.gives))
            continue;
        return offered_.push_back({Move::Kind::Take, each});
    }
    flood_.offer(index, node.wall == kNone ? 0 : 1);
}

void Walker::considerSource(int index) {
    const NodeSource& source = graph_.sources[index];
    const Facts& known = walk_.state.known;
    const auto isSpent = [&](int other) { return known.hold(graph_.sources[other].gives); };
    if (isSpent(index) && std::ranges::all_of(source.companions, isSpent)) return;
    if (!known.hold(source.needs)) return waitingFor(source.needs).sources.push_back(index);
    if (isChoice(source.gives)) return offered_.push_back({Move::Kind::Take, index});
    walk_.done.push_back({Move::Kind::Take, index});
    grant(source.gives);
    for (const int other : source.companions) grant(graph_.sources[other].gives);
}

int Walker::restOf(const Push& push) const {
    const Wall& wall = graph_.walls[push.wall];
    const bool canMove = walk_.state.wallNodes[push.wall] == wall.home && walk_.state.known.hold(wall.needs);
    return canMove ? push.restAmong(filled_) : kNone;
}

bool Walker::canBeStoppedEarly(const Push& push) const {
    return push.track[1] != kNone && std::ranges::any_of(graph_.nodes[push.track[1]].claimants,
                                                         [&](int wall) { return policy_->roles[wall] == Role::Ghost; });
}

void Walker::considerPush(int index) {
    const Push& push = graph_.pushes[index];
    const Role role = policy_->roles[push.wall];
    if (policy_->isHopeful) grant(graph_.walls[push.wall].gives);
    if (role == Role::Ghost || (role == Role::Safe && !push.harmless)) return;
    if (role == Role::Careless || !push.harmless || (role == Role::Free && canBeStoppedEarly(push))) {
        return offered_.push_back({Move::Kind::Push, index});
    }
    const int rest = restOf(push);
    if (rest == kNone) return;
    const int home = std::exchange(walk_.state.wallNodes[push.wall], rest);
    filled_[home] = 0;
    filled_[rest] = 1;
    if (walk_.state.player == rest) walk_.state.player = home;
    walk_.done.push_back({Move::Kind::Push, index, rest});
    meet(home, push.from);
}

void Walker::listTake(Move move) {
    walk_.choices.push_back(move);
    const auto vantages = policy_->vantages.find(move.index);
    if (vantages == policy_->vantages.end()) return;
    for (const int node : vantages->second) {
        if (reaches(node) && admits(node) && filled_[node] == 0) walk_.choices.push_back({move.kind, move.index, node});
    }
}

void Walker::listPush(Move move) {
    const Push& push = graph_.pushes[move.index];
    move.rest = restOf(push);
    if (move.rest == kNone) return;
    if (move.rest != push.track[0] && canBeStoppedEarly(push))
        walk_.choices.push_back({move.kind, move.index, push.track[0]});
    walk_.choices.push_back(move);
}

/// Only now is it known which of the moves that were met can still be made.
void Walker::listChoices() {
    for (const Move move : offered_) {
        if (move.kind == Move::Kind::Take) {
            listTake(move);
        } else if (move.kind == Move::Kind::Push) {
            listPush(move);
        } else {
            const bool isDrop = move.kind == Move::Kind::Drop;
            const int to = isDrop ? graph_.drops[move.index].to : move.index;
            const bool isOpen = (isDrop && graph_.drops[move.index].teleports) || admits(to);
            if (isOpen && filled_[to] == 0 && !reaches(to)) walk_.choices.push_back(move);
        }
    }
}

}  // namespace castellan::reach
