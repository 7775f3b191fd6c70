#include "game/analysis/reach/walker.hpp"

#include <algorithm>
#include <utility>

namespace castellan::reach {

SearchState openingState(const Graph& graph) {
    SearchState state{.keys = graph.keysAtStart, .player = graph.start};
    for (const Wall& wall : graph.walls) state.wallNodes.push_back(wall.home);
    return state;
}

int placeOf(const Graph& graph, Move move) {
    if (move.kind == Move::Kind::TakeKey) return graph.nodeAt[graph.keySources[move.index].cell];
    return move.kind == Move::Kind::Push ? graph.pushes[move.index].from : graph.drops[move.index].from;
}

void perform(const Graph& graph, SearchState& state, Move move) {
    state.player = move.kind == Move::Kind::Drop ? graph.drops[move.index].to : placeOf(graph, move);
    if (move.kind == Move::Kind::TakeKey) state.keys[graph.keySources[move.index].key] = 1;
    if (move.kind == Move::Kind::Push) state.wallNodes[graph.pushes[move.index].wall] = move.rest;
}

Policy policyOf(const Graph& graph, Role role) {
    Policy policy;
    for (const Wall& wall : graph.walls) policy.roles.push_back(wall.pushes.empty() ? Role::Safe : role);
    return policy;
}

Walker::Walker(const Graph& graph)
    : graph_(graph),
      filled_(graph.nodes.size()),
      metFrom_(graph.nodes.size(), kNone),
      lockedDoors_(graph.keysAtStart.size()) {}

Walk Walker::walk(SearchState state, const Policy& policy) {
    constexpr int kOverhead = 100;
    for (const int node : met_) metFrom_[node] = kNone;
    for (std::vector<int>& doors : lockedDoors_) doors.clear();
    offered_.clear();
    unharmed_.clear();
    policy_ = &policy;
    walk_ = {.state = std::move(state), .work = kOverhead + 4 * (std::ssize(graph_.walls) + std::ssize(lockedDoors_))};
    SearchState& now = walk_.state;
    for (std::size_t wall = 0; wall < now.wallNodes.size(); ++wall) {
        if (policy.roles[wall] != Role::Ghost) filled_[now.wallNodes[wall]] = 1;
    }

    met_ = {now.player};
    metFrom_[now.player] = now.player;
    flood_.reset(static_cast<int>(graph_.nodes.size()));
    flood_.offer(now.player);
    flood_.spread([this](int node) { visit(node); });
    listChoices();

    for (const int node : reached()) {
        if (filled_[node] == 0 && !graph_.nodes[node].endsLevel) now.player = std::min(now.player, node);
    }
    for (const int node : now.wallNodes) filled_[node] = 0;
    return std::move(walk_);
}

void Walker::visit(int index) {
    const Node& node = graph_.nodes[index];
    walk_.work += 1 + std::ssize(node.neighbours) + std::ssize(node.drops);
    if (node.endsLevel) return;
    for (const int source : node.sources) considerKey(source);
    for (const int neighbour : node.neighbours) meet(neighbour, index);
    for (const int push : node.pushes) considerPush(push);
    for (const int drop : node.drops) {
        if (policy_->takesDrops) meet(graph_.drops[drop].to, index);
        if (!policy_->takesDrops) offered_.push_back({Move::Kind::Drop, drop});
    }
}

void Walker::meet(int index, int from) {
    if (metFrom_[index] != kNone || filled_[index] != 0) return;
    metFrom_[index] = from;
    met_.push_back(index);
    const int lock = graph_.nodes[index].lock;
    if (lock != kNone && walk_.state.keys[lock] == 0) return lockedDoors_[lock].push_back(index);
    enter(index);
}

/// Where keys are choices, so is entering a cell that would give one.
void Walker::enter(int index) {
    const Node& node = graph_.nodes[index];
    for (const int each : node.sources) {
        const KeySource& source = graph_.keySources[each];
        if (policy_->takesKeys || node.endsLevel || !source.isUnavoidable || walk_.state.keys[source.key] != 0)
            continue;
        return offered_.push_back({Move::Kind::TakeKey, each});
    }
    flood_.offer(index, node.wall == kNone ? 0 : 1);
}

void Walker::considerKey(int source) {
    const KeySource& giver = graph_.keySources[source];
    if (walk_.state.keys[giver.key] != 0) return;
    if (giver.isEnemy && !walk_.state.isArmed()) return unharmed_.push_back(source);
    if (!policy_->takesKeys && !giver.isUnavoidable) return offered_.push_back({Move::Kind::TakeKey, source});
    walk_.state.keys[giver.key] = 1;
    walk_.done.push_back({Move::Kind::TakeKey, source});
    for (const int door : lockedDoors_[giver.key]) enter(door);
    if (!walk_.state.isArmed()) return;
    for (const int enemy : std::exchange(unharmed_, {})) considerKey(enemy);
}

int Walker::restOf(const Push& push) const {
    return walk_.state.wallNodes[push.wall] == graph_.walls[push.wall].home ? push.restAmong(filled_) : kNone;
}

bool Walker::canBeStoppedEarly(const Push& push) const {
    return push.track[1] != kNone && std::ranges::any_of(graph_.nodes[push.track[1]].claimants,
                                                         [&](int wall) { return policy_->roles[wall] == Role::Ghost; });
}

void Walker::considerPush(int index) {
    const Push& push = graph_.pushes[index];
    const Role role = policy_->roles[push.wall];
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

/// Only now is it known which of the moves that were met can still be made.
void Walker::listChoices() {
    for (Move move : offered_) {
        if (move.kind == Move::Kind::Drop) {
            const int to = graph_.drops[move.index].to;
            const int lock = graph_.nodes[to].lock;
            if (filled_[to] != 0 || (lock != kNone && walk_.state.keys[lock] == 0) || reaches(to)) continue;
        } else if (move.kind == Move::Kind::Push) {
            const Push& push = graph_.pushes[move.index];
            move.rest = restOf(push);
            if (move.rest == kNone) continue;
            if (move.rest != push.track[0] && canBeStoppedEarly(push)) {
                walk_.choices.push_back({move.kind, move.index, push.track[0]});
            }
        }
        walk_.choices.push_back(move);
    }
}

}  // namespace castellan::reach
