#pragma once

#include "game/analysis/reach/graph.hpp"

namespace castellan::reach {

struct Move {
    enum class Kind : std::uint8_t {
        Take,  ///< Go to a source, and make its fact true.
        Push,
        Drop,
        Leave,  ///< Step out of a node that has closed with the player in it.
    };

    Kind kind = Kind::Take;
    int index = 0;     ///< Into the graph's sources, pushes or drops; for Leave, the node that is stepped into.
    int rest = kNone;  ///< Where a pushed wall stops, or where the player stands to destroy something from afar.
};

/// The node from which a move is made.
int placeOf(const Graph& graph, Move move);
/// Makes a move that the player can walk to.
void perform(const Graph& graph, SearchState& state, Move move);

/// How a search treats a pushwall.
enum class Role : std::uint8_t {
    Safe,      ///< A harmless push is made in passing, and no other is tried.
    Free,      ///< A harmless push is made in passing, and each other is a choice.
    Careless,  ///< Every push is a choice.
    Ghost,     ///< It never bars the player, but may stop another wall. So no real play gets further.
};

struct Policy {
    std::vector<Role> roles;  ///< By pushwall.
    /// By fact: each of these is a choice, as a risky one always is. The rest are made true in passing.
    std::vector<char> choices{};
    /// By source: the other nodes from which its thing can be shot.
    std::map<int, std::vector<int>> vantages{};
    /// Nothing is a choice: drops can be climbed back, and no way ever closes. So no real play gets further.
    bool isHopeful = false;
};

/// Every wall that can be pushed has the role, and the rest are Safe.
Policy policyOf(const Graph& graph, Role role);

/// Everywhere that the player can walk to, and back from, in one state.
struct Walk {
    SearchState state;  ///< Afterwards, with the player on the lowest node reached, so that equal ones compare equal.
    std::vector<Move> done;     ///< In passing, in order.
    std::vector<Move> choices;  ///< Within reach, and not done.
    long long work = 0;
};

/// A walk costs what it reaches, however large the graph.
class Walker {
public:
    explicit Walker(const Graph& graph);

    Walk walk(SearchState state, const Policy& policy);

    /// Of the last walk, by way of the fewest pushwalls.
    std::span<const int> reached() const { return flood_.reached(); }
    bool reaches(int node) const { return flood_.reaches(node); }
    /// kNone for the node that it began on.
    int cameFrom(int node) const { return metFrom_[node] == node ? kNone : metFrom_[node]; }

private:
    /// What was met too soon, and is looked at again as a fact comes true.
    struct Waiting {
        std::vector<int> nodes;
        std::vector<int> sources;
    };

    bool isChoice(Fact fact) const;
    bool admits(int node) const;
    Waiting& waitingFor(Fact fact);
    void grant(Fact fact);
    void visit(int index);
    void meet(int index, int from);
    void enter(int index);
    void considerSource(int index);
    void considerPush(int index);
    void listChoices();
    void listTake(Move move);
    void listPush(Move move);
    bool canBeStoppedEarly(const Push& push) const;
    /// Where the wall stops; kNone if it cannot move.
    int restOf(const Push& push) const;

    const Graph& graph_;
    const Policy* policy_ = nullptr;
    Walk walk_;
    Flood flood_;
    std::vector<char> filled_;
    std::vector<int> metFrom_;
    std::vector<int> met_;
    std::vector<Move> offered_;
    std::vector<Waiting> waiting_;  ///< By fact.
    std::vector<Fact> awaited_;     ///< Those that anything has waited for.
    std::vector<Fact> news_;        ///< Those whose waiting has yet to be looked at.
};

}  // namespace castellan::reach
