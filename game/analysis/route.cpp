#include "game/analysis/route.hpp"

#include <algorithm>
#include <utility>

#include "game/analysis/reach/search.hpp"

namespace castellan {
namespace {

using namespace reach;

/// In nodes looked at. Trimming only tidies a route.
constexpr long long kTrimmingBudget = 12'000'000;

/// The facts that something already on the route depends on.
class Needs {
public:
    explicit Needs(const Logic& logic) : logic_(logic), isNeeded_(logic.facts.size()) {}

    void add(Fact fact) {
        if (fact == kNone || std::exchange(isNeeded_[fact], 1) != 0) return;
        for (const Fact cause : logic_.facts[fact].causes) add(cause);
    }
    bool include(Fact fact) const { return isNeeded_[fact] != 0 || logic_.isRisky(fact); }

private:
    const Logic& logic_;
    std::vector<char> isNeeded_;
};

/// A proof opens all that it passes. Going back from the exit, this keeps only the keys, signals and secrets that lie
/// on the way to something already kept.
std::vector<Move> neededMoves(const Graph& graph, const Survey& proof) {
    Walker walker(graph);
    std::vector<SearchState> arrivals{graph.opening};
    for (const Move choice : proof.choices) {
        arrivals.push_back(walker.walk(arrivals.back(), proof.policy).state);
        perform(graph, arrivals.back(), choice);
    }

    std::vector<Move> moves;
    Needs needs(graph.logic);
    std::vector<int> lastNeededOn(graph.nodes.size(), kNone);  // The leg whose way passes the node.
    for (int leg = static_cast<int>(proof.choices.size()); leg >= 0; --leg) {
        const Walk walk = walker.walk(arrivals[leg], proof.policy);
        const auto needEntryTo = [&](int node) {
            for (const Barrier& barrier : graph.nodes[node].barriers) {
                needs.add(barrier.needs);
                needs.add(barrier.openedBy);
            }
        };
        const auto needWayTo = [&](int node) {
            for (; node != kNone && std::exchange(lastNeededOn[node], leg) != leg; node = walker.cameFrom(node))
                needEntryTo(node);
        };
        const auto keep = [&](Move move) {
            if (move.kind == Move::Kind::Take) needs.add(graph.sources[move.index].needs);
            if (move.kind == Move::Kind::Push) needs.add(graph.walls[graph.pushes[move.index].wall].needs);
            if (move.kind == Move::Kind::Drop) needEntryTo(graph.drops[move.index].to);
            needWayTo(placeOf(graph, move));
            if (move.kind == Move::Kind::Take || move.kind == Move::Kind::Push) return moves.push_back(move);
            // A step is left to whoever walks the route, unless it sets something off.
            const int to = move.kind == Move::Kind::Drop ? graph.drops[move.index].to : move.index;
            const int trigger = graph.triggerAt(graph.current(to, walk.state.known), walk.state.known, false);
            if (trigger != kNone) moves.push_back({Move::Kind::Take, trigger});
        };
        leg == std::ssize(proof.choices) ? needWayTo(proof.exitNode) : keep(proof.choices[leg]);
        for (auto move = walk.done.rbegin(); move != walk.done.rend(); ++move) {
            const bool needed = move->kind == Move::Kind::Take
                                    ? needs.include(graph.sources[move->index].gives)
                                    : lastNeededOn[graph.walls[graph.pushes[move->index].wall].home] != kNone;
            if (needed) keep(*move);
        }
    }
    std::ranges::reverse(moves);
    return moves;
}

/// Tries lists of moves. Unlike a Walker, it takes drops freely, and makes nothing true that the list does not name.
class Rehearsal {
public:
    Rehearsal(const Graph& graph, int exitNode) : graph_(graph), exitNode_(exitNode) {}

    bool isSpent() const { return work_ >= kTrimmingBudget; }

    /// Says whether they lead to the exit, and notes where each wall comes to rest.
    bool play(std::vector<Move>& moves) {
        state_ = graph_.opening;
        filled_.assign(graph_.nodes.size(), 0);
        for (const int node : state_.wallNodes) filled_[node] = 1;
        work_ += (std::ssize(filled_) + std::ssize(state_.known.missing)) / 8 + std::ssize(moves);
        for (Move& move : moves) {
            if (isSpent() || !canWalkTo(placeOf(graph_, move))) return false;
            if (move.kind == Move::Kind::Push) {
                const Push& push = graph_.pushes[move.index];
                move.rest = push.restAmong(filled_);
                if (move.rest == kNone || !state_.known.hold(graph_.walls[push.wall].needs)) return false;
                std::swap(filled_[graph_.walls[push.wall].home], filled_[move.rest]);
            } else if (!state_.known.hold(graph_.sources[move.index].needs)) {
                return false;
            }
            perform(graph_, state_, move);
        }
        return exitNode_ == graph_.finale ? graph_.nodes[exitNode_].admits(state_.known) : canWalkTo(exitNode_);
    }

private:
    bool canWalkTo(int target) {
        const Facts& known = state_.known;
        const auto arrive = [&](int node) {
            if (node == target || graph_.triggerAt(node, known, true) == kNone) flood_.offer(node, 1);
        };
        const auto meet = [&](int node) {
            ++work_;
            if (filled_[node] == 0 && graph_.nodes[node].admits(known)) arrive(node);
        };
        flood_.reset(static_cast<int>(graph_.nodes.size()));
        flood_.offer(state_.player);
        flood_.spread([&](int index) {
            const Node& node = graph_.nodes[index];
            if (node.endsLevel || flood_.reaches(target)) return;
            std::ranges::for_each(node.neighbours, meet);
            for (const int each : node.drops) {
                const Drop& drop = graph_.drops[each];
                if (!drop.teleports) meet(drop.to);
                if (drop.teleports) arrive(graph_.current(drop.to, known));
            }
        });
        return flood_.reaches(target);
    }

    const Graph& graph_;
    int exitNode_;
    SearchState state_;
    std::vector<char> filled_;
    Flood flood_;
    long long work_ = 0;
};

/// Leaves out ever shorter runs of moves, wherever the rest still lead to the exit.
void trim(const Graph& graph, int exitNode, std::vector<Move>& moves) {
    Rehearsal rehearsal(graph, exitNode);
    for (std::ptrdiff_t run = std::ssize(moves); run > 0;) {
        bool shortened = false;
        for (std::ptrdiff_t end = std::ssize(moves); end > 0 && !rehearsal.isSpent(); end -= run) {
            std::vector<Move> shorter = moves;
            shorter.erase(shorter.begin() + std::max<std::ptrdiff_t>(0, end - run), shorter.begin() + end);
            if (!rehearsal.play(shorter)) continue;
            moves = std::move(shorter);
            shortened = true;
        }
        if (run > 1 || !shortened) run /= 2;
    }
}

Goal goalOf(const Source& source) {
    using Kind = Goal::Kind;
    constexpr std::array kBySource{Kind::Fetch, Kind::Kill, Kind::Destroy, Kind::Pull, Kind::Tread};
    return {kBySource[static_cast<int>(source.kind)], source.target, source.cell, {}, source.thing};
}

void addGoals(const Level& level, const Graph& graph, Move move, std::vector<Goal>& goals) {
    if (move.kind == Move::Kind::Push) {
        const Push& push = graph.pushes[move.index];
        const Cell wall = level.pushwalls[push.wall];
        return goals.push_back({Goal::Kind::Push, wall, wall - stepOf(push.toward), graph.nodes[move.rest].cell});
    }
    // The route may count on what standing there sets off, and a shot can be fired from elsewhere.
    for (const int other : graph.nodes[graph.sources[move.index].node].sources) {
        if (graph.sources[move.index].kind == Source::Kind::Destroy && graph.sources[other].isUnavoidable &&
            graph.sources[other].needs == kNone)
            goals.push_back(goalOf(graph.sources[other]));
    }
    goals.push_back(goalOf(graph.sources[move.index]));
    for (const int other : graph.sources[move.index].companions) goals.push_back(goalOf(graph.sources[other]));
}

Route routeFrom(const Terrain& terrain, const World& world) {
    const Puzzle puzzle(terrain);
    Graph graph(terrain, puzzle, world);
    const Survey proof = survey(graph, SurveyUntil::BestExit);
    Route route{proof.verdict};
    if (proof.verdict != Verdict::Reachable) return route;
    std::vector<Move> moves = neededMoves(graph, proof);
    trim(graph, proof.exitNode, moves);
    for (const Move move : moves) addGoals(terrain.level, graph, move, route.goals);
    const Node& exit = graph.nodes[proof.exitNode];
    if (proof.exitNode != graph.finale) route.goals.push_back({Goal::Kind::Exit, exit.exitCell, exit.exitFrom});
    for (const Fact signal : puzzle.signals) route.isRisky.push_back(graph.logic.isRisky(signal) ? 1 : 0);
    route.regions = std::move(graph.nodeAt);
    return route;
}

}  // namespace

Route findRoute(const Level& level, Difficulty difficulty) {
    return findRoute(makeWorld({std::shared_ptr<void>(), &level}, difficulty));
}

Route findRoute(const World& world) {
    if (world.level->damage.width() > 0) {
        Route dryShod = routeFrom(Terrain(*world.level, world.difficulty, true), world);
        if (dryShod.verdict == Verdict::Reachable) return dryShod;
    }
    return routeFrom(Terrain(*world.level, world.difficulty), world);
}

}  // namespace castellan
