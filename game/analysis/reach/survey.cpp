#include "game/analysis/reach/search.hpp"

#include <algorithm>

#include <utility>

namespace castellan::reach {
namespace {

/// Closes in on the truth from two sides. A search with no ghosts is real play, so what it reaches can be reached.
/// One in which every wall is a ghost or is free outdoes all play, so what it does not reach cannot be.
class Surveyor {
public:
    explicit Surveyor(const Graph& graph) : graph_(graph), walker_(graph), possible_(graph.nodes.size()) {
        found_.reached = possible_;
        Policy hopeful = policyOf(graph, Role::Ghost);
        hopeful.isHopeful = true;
        walker_.walk(graph.opening, hopeful);
        for (const int node : walker_.reached()) possible_[node] = 1;
        inDoubt_ = std::ssize(walker_.reached());
    }

    Survey run(SurveyUntil until) {
        const bool wantsAll = until == SurveyUntil::Everything;
        const long long budget = budgetFor(graph_);
        // Most levels are settled at once. A route is better without needless pushes, so it starts from none.
        budget_ = wantsAll && !graph_.walls.empty() ? budget / 8 : budget;
        search(policyOf(graph_, wantsAll ? Role::Free : Role::Safe),
               [&](const Node& node) { return !wantsAll && node.exit == Exit::Normal; });

        budget_ = budget;
        for (const Exit exit : {Exit::Normal, Exit::Secret}) {
            if (isInDoubt(exit)) settle([&](const Node& node) { return node.exit == exit; });
        }
        for (int index = 0; wantsAll && index < std::ssize(graph_.nodes); ++index) {
            if (isInDoubt(index)) settle([&](const Node& node) { return &node == &graph_.nodes[index]; });
        }

        // Where all the walls bear on one another, it is cheaper to try everything once.
        if (budget_ <= 0) {
            budget_ = budget;
            search(policyOf(graph_, Role::Free),
                   [&](const Node& node) { return !wantsAll && node.exit == Exit::Normal; });
        }
        const bool mayFinish = isInDoubt(Exit::Normal) || isInDoubt(Exit::Secret);
        found_.verdict = found_.exitNode != kNone ? Verdict::Reachable
                         : mayFinish              ? Verdict::Undecided
                                                  : Verdict::Unreachable;
        found_.complete = found_.reached == possible_;
        found_.reached = possible_;
        return std::move(found_);
    }

private:
    using IsTarget = std::function<bool(const Node&)>;

    Exit bestExit() const { return found_.exitNode == kNone ? Exit::None : graph_.nodes[found_.exitNode].exit; }
    bool isInDoubt(int node) const { return possible_[node] != found_.reached[node]; }
    bool isInDoubt(Exit exit) const {
        for (int node = 0; bestExit() != Exit::Normal && bestExit() != exit && node < std::ssize(graph_.nodes);
             ++node) {
            if (graph_.nodes[node].exit == exit && isInDoubt(node)) return true;
        }
        return false;
    }

    /// Says whether it met a target, and keeps all else that it proves.
    bool search(const Policy& policy, const IsTarget& isTarget) {
        bool isReal = true;
        bool outdoesPlay = true;
        for (std::size_t wall = 0; wall < policy.roles.size(); ++wall) {
            isReal = isReal && policy.roles[wall] != Role::Ghost;
            outdoesPlay = outdoesPlay && (policy.roles[wall] != Role::Safe || graph_.walls[wall].pushes.empty());
        }
        std::vector<char> seen(graph_.nodes.size());
        budget_ -= std::ssize(seen) / 8;
        bool met = false;
        int exitState = kNone;
        const StateSpace space = explore(graph_, walker_, policy, budget_, [&](int state) {
            for (const int index : walker_.reached()) {
                const Node& node = graph_.nodes[index];
                seen[index] = 1;
                met = met || isTarget(node);
                if (!isReal) continue;
                if (std::exchange(found_.reached[index], 1) == 0) --inDoubt_;
                if (node.exit == Exit::None || node.exit == bestExit() || bestExit() == Exit::Normal) continue;
                found_.exitNode = index;
                exitState = state;
            }
            return !met && (!isReal || inDoubt_ > 0);
        });
        if (exitState != kNone) {
            found_.policy = policy;
            found_.choices = space.wayTo(exitState);
        }
        for (std::size_t node = 0; outdoesPlay && space.complete && node < seen.size(); ++node) {
            possible_[node] = static_cast<char>(found_.reached[node] | (possible_[node] & seen[node]));
        }
        return met;
    }

    /// Makes as many of these ghosts Safe as can be, while the target is still met.
    void layGhosts(Policy& policy, std::span<const int> ghosts, const IsTarget& isTarget) {
        if (ghosts.empty() || budget_ <= 0) return;
        for (const int wall : ghosts) policy.roles[wall] = Role::Safe;
        if (search(policy, isTarget)) return;
        for (const int wall : ghosts) policy.roles[wall] = Role::Ghost;
        if (ghosts.size() == 1) return;
        layGhosts(policy, ghosts.first(ghosts.size() / 2), isTarget);
        layGhosts(policy, ghosts.subspan(ghosts.size() / 2), isTarget);
    }

    /// Every wall begins as a ghost. Those that the way to the target depends on are set free, round after round,
    /// until a real play reaches it or nothing does. The walls that cannot matter are never searched.
    void settle(const IsTarget& isTarget) {
        Policy policy = policyOf(graph_, Role::Ghost);
        while (budget_ > 0 && search(policy, isTarget)) {
            std::vector<int> ghosts;
            for (int wall = 0; wall < std::ssize(policy.roles); ++wall) {
                if (policy.roles[wall] == Role::Ghost) ghosts.push_back(wall);
            }
            layGhosts(policy, ghosts, isTarget);
            if (std::ranges::count(policy.roles, Role::Ghost) == 0) return;
            for (const int wall : ghosts) {
                policy.roles[wall] = policy.roles[wall] == Role::Ghost ? Role::Free : Role::Ghost;
            }
        }
    }

    const Graph& graph_;
    Walker walker_;
    std::vector<char> possible_;  ///< By node: not yet shown to be out of reach.
    Survey found_;
    std::ptrdiff_t inDoubt_ = 0;  ///< At most this many nodes.
    long long budget_ = 0;
};

}  // namespace

Survey survey(const Graph& graph, SurveyUntil until) {
    return Surveyor(graph).run(until);
}

}  // namespace castellan::reach
