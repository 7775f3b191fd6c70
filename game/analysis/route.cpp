#include "game/analysis/route.hpp"

#include <algorithm>
#include <utility>

#include "game/analysis/reach/search.hpp"

namespace castellan {
namespace {

using namespace reach;

/// In nodes or cells looked at. Trimming only tidies a route, and walking it only draws it.
constexpr long long kRouteBudget = 12'000'000;

/// A proof opens all that it passes. Going back from the exit, this keeps only the keys and secrets that lie on the way
/// to something already kept. Drops are left to whoever walks the route.
std::vector<Move> neededMoves(const Graph& graph, const Survey& proof) {
    Walker walker(graph);
    std::vector<SearchState> arrivals{openingState(graph)};
    for (const Move choice : proof.choices) {
        arrivals.push_back(walker.walk(arrivals.back(), proof.policy).state);
        perform(graph, arrivals.back(), choice);
    }

    std::vector<Move> moves;
    std::vector<char> keysNeeded(graph.keysAtStart.size());
    std::vector<int> lastNeededOn(graph.nodes.size(), kNone);  // The leg whose way passes the node.
    for (int leg = static_cast<int>(proof.choices.size()); leg >= 0; --leg) {
        const Walk walk = walker.walk(arrivals[leg], proof.policy);
        const auto needWayTo = [&](int node) {
            for (; node != kNone && std::exchange(lastNeededOn[node], leg) != leg; node = walker.cameFrom(node)) {
                if (graph.nodes[node].lock != kNone) keysNeeded[graph.nodes[node].lock] = 1;
            }
        };
        const auto keep = [&](Move move) {
            if (move.kind != Move::Kind::Drop) moves.push_back(move);
            if (move.kind == Move::Kind::TakeKey && graph.keySources[move.index].isEnemy) {
                keysNeeded[kWeaponKey] = keysNeeded[kAmmoKey] = 1;
            }
            needWayTo(placeOf(graph, move));
        };
        leg == std::ssize(proof.choices) ? needWayTo(proof.exitNode) : keep(proof.choices[leg]);
        for (auto move = walk.done.rbegin(); move != walk.done.rend(); ++move) {
            const bool needed = move->kind == Move::Kind::TakeKey
                                    ? keysNeeded[graph.keySources[move->index].key] != 0
                                    : lastNeededOn[graph.walls[graph.pushes[move->index].wall].home] != kNone;
            if (needed) keep(*move);
        }
    }
    std::ranges::reverse(moves);
    return moves;
}

/// Tries lists of moves. Unlike a Walker, it picks up no key that the list does not name.
class Rehearsal {
public:
    Rehearsal(const Graph& graph, int exitNode) : graph_(graph), exitNode_(exitNode) {}

    bool isSpent() const { return work_ >= kRouteBudget; }

    /// Says whether they lead to the exit, and notes where each wall comes to rest.
    bool play(std::vector<Move>& moves) {
        state_ = openingState(graph_);
        filled_.assign(graph_.nodes.size(), 0);
        for (const int node : state_.wallNodes) filled_[node] = 1;
        work_ += std::ssize(filled_) / 8;
        for (Move& move : moves) {
            if (isSpent() || !canWalkTo(placeOf(graph_, move))) return false;
            if (move.kind == Move::Kind::Push) {
                const Push& push = graph_.pushes[move.index];
                move.rest = push.restAmong(filled_);
                if (move.rest == kNone) return false;
                std::swap(filled_[graph_.walls[push.wall].home], filled_[move.rest]);
            } else if (graph_.keySources[move.index].isEnemy && !state_.isArmed()) {
                return false;
            }
            perform(graph_, state_, move);
        }
        return canWalkTo(exitNode_);
    }

private:
    bool canWalkTo(int target) {
        const auto meet = [&](int node) {
            const int lock = graph_.nodes[node].lock;
            ++work_;
            if (filled_[node] == 0 && (lock == kNone || state_.keys[lock] != 0)) flood_.offer(node, 1);
        };
        flood_.reset(static_cast<int>(graph_.nodes.size()));
        flood_.offer(state_.player);
        flood_.spread([&](int index) {
            const Node& node = graph_.nodes[index];
            if (node.endsLevel || flood_.reaches(target)) return;
            std::ranges::for_each(node.neighbours, meet);
            for (const int drop : node.drops) meet(graph_.drops[drop].to);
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

Goal goalOf(const Level& level, const Graph& graph, Move move) {
    if (move.kind == Move::Kind::Push) {
        const Push& push = graph.pushes[move.index];
        const Cell wall = level.pushwalls[push.wall];
        return {Goal::Kind::Push, wall, wall - stepOf(push.toward), graph.nodes[move.rest].cell};
    }
    const KeySource& source = graph.keySources[move.index];
    return {source.isEnemy ? Goal::Kind::Kill : Goal::Kind::Fetch, source.cell, source.cell, {}, source.thing};
}

}  // namespace

Route findRoute(const Level& level, Difficulty difficulty) {
    const Graph graph{Terrain(level, difficulty)};
    const Survey proof = survey(graph, SurveyUntil::BestExit);
    Route route{proof.verdict};
    if (proof.verdict != Verdict::Reachable) return route;
    std::vector<Move> moves = neededMoves(graph, proof);
    trim(graph, proof.exitNode, moves);
    for (const Move move : moves) route.goals.push_back(goalOf(level, graph, move));
    const Node& exit = graph.nodes[proof.exitNode];
    route.goals.push_back({Goal::Kind::Exit, exit.exitCell, exit.exitFrom});
    return route;
}

std::vector<Cell> walkThrough(const Level& level, Difficulty difficulty, const std::vector<Goal>& goals) {
    Terrain terrain(level, difficulty);
    TileMap& map = terrain.world.map;
    std::vector<char> held(level.definitions.all.size());
    std::vector<Cell> walk{terrain.start()};
    DistanceField field;
    long long work = 0;
    for (const Goal& goal : goals) {
        field.flood(map.bounds(), walk.back(), [&](Cell from, Cell to) {
            if (field.reaches(goal.from) || !terrain.canEverStep(from, to) || map[to].isMasonry()) return false;
            return terrain.lockAt(to) != kNone ? held[level.typeAt(to).key] != 0
                                               : to == goal.from || !terrain.endsLevel(to);
        });
        if (!field.reaches(goal.from) || (work += field.reachedCount()) > kRouteBudget) break;
        const std::ptrdiff_t walked = std::ssize(walk);
        for (Cell cell = goal.from; field.costTo(cell) > 0; cell = field.cameFrom(cell)) walk.push_back(cell);
        std::reverse(walk.begin() + walked, walk.end());

        if (goal.kind == Goal::Kind::Push) {
            const int block = map[goal.cell].mover;
            liftBlock(map, block);
            placeBlock(map, block, {goal.rest.x, goal.rest.y});
        } else if (goal.kind != Goal::Kind::Exit) {
            const Thing& thing = level.things[goal.thing];
            held[goal.kind == Goal::Kind::Kill ? thing.drops : thing.definition] = 1;
        }
    }
    return walk;
}

}  // namespace castellan
