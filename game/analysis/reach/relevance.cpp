#include "game/analysis/reach/search.hpp"

#include <utility>

namespace castellan::reach {
namespace {

/// Strips the graph of its empty dead ends, then of the facts that opened only those, then of the dead ends that held
/// only their sources, and so on.
class Pruning {
public:
    explicit Pruning(const Graph& graph)
        : graph_(graph),
          uses_(graph.logic.facts.size()),
          sourcesOf_(uses_.size()),
          load_(graph.nodes.size()),
          ways_(load_.size()) {
        for (Fact fact = 0; fact < std::ssize(uses_); ++fact) {
            uses_[fact] =
                static_cast<int>(graph.logic.facts[fact].effects.size()) + (graph.logic.isRisky(fact) ? 1 : 0);
        }
        for (const Wall& wall : graph.walls) use(wall.needs, 1);
        for (int index = 0; index < std::ssize(graph.nodes); ++index) count(index);
    }

    std::vector<char> run() {
        for (Fact fact = 0; fact < std::ssize(uses_); ++fact) {
            if (uses_[fact] == 0) idleFacts_.push_back(fact);
        }
        for (int node = 0; node < std::ssize(load_); ++node) consider(node);
        while (!idleFacts_.empty() || !deadEnds_.empty()) {
            for (const Fact fact : std::exchange(idleFacts_, {})) dropFact(fact);
            for (const int node : std::exchange(deadEnds_, {})) dropNode(node);
        }
        std::vector<char> matters;
        for (const int uses : uses_) matters.push_back(uses > 0 ? 1 : 0);
        return matters;
    }

private:
    void use(Fact fact, int change) {
        if (fact != kNone && (uses_[fact] += change) == 0) idleFacts_.push_back(fact);
    }

    void useBarriers(const Node& node, int change) {
        for (const Barrier& barrier : node.barriers) {
            use(barrier.needs, change);
            use(barrier.openedBy, change);
        }
    }

    void count(int index) {
        const Node& node = graph_.nodes[index];
        const bool isKept = node.exit != Exit::None || node.isLanding || !node.drops.empty() || !node.pushes.empty() ||
                            !node.claimants.empty() || index == graph_.opening.player;
        load_[index] = static_cast<int>(node.sources.size()) + (isKept ? 1 : 0);
        ways_[index] = static_cast<int>(node.neighbours.size());
        useBarriers(node, 1);
        for (const int source : node.sources) {
            sourcesOf_[graph_.sources[source].gives].push_back(source);
            use(graph_.sources[source].needs, 1);
        }
    }

    void consider(int node) {
        if (load_[node] != 0 || ways_[node] > 1) return;
        load_[node] = kNone;
        deadEnds_.push_back(node);
    }

    void dropFact(Fact fact) {
        for (const Fact cause : graph_.logic.facts[fact].causes) use(cause, -1);
        for (const int index : sourcesOf_[fact]) {
            const NodeSource& source = graph_.sources[index];
            use(source.needs, -1);
            --load_[source.node];
            consider(source.node);
        }
    }

    void dropNode(int index) {
        useBarriers(graph_.nodes[index], -1);
        for (const int next : graph_.nodes[index].neighbours) {
            --ways_[next];
            consider(next);
        }
    }

    const Graph& graph_;
    std::vector<int> uses_;                    ///< By fact.
    std::vector<std::vector<int>> sourcesOf_;  ///< Likewise.
    std::vector<int> load_;                    ///< By node: its reasons to be visited, or kNone once it is dropped.
    std::vector<int> ways_;                    ///< By node: its neighbours that are left.
    std::vector<Fact> idleFacts_;
    std::vector<int> deadEnds_;
};

}  // namespace

std::vector<char> factsThatMatter(const Graph& graph) {
    return Pruning(graph).run();
}

}  // namespace castellan::reach
