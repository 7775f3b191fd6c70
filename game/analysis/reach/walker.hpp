#pragma once

#include <compare>

#include "game/analysis/reach/graph.hpp"

namespace castellan::reach {

/// All that decides where the player can go next.
struct SearchState {
    std::vector<int> wallNodes;  ///< By pushwall. One that has left its home never moves again.
    std::vector<char> keys;
    int player = 0;

    friend auto operator<=>(const SearchState&, const SearchState&) = default;

    bool isArmed() const { return keys[kWeaponKey] != 0 && keys[kAmmoKey] != 0; }
};

SearchState openingState(const Graph& graph);

struct Move {
    enum class Kind : std::uint8_t { TakeKey, Push, Drop };

    Kind kind = Kind::TakeKey;
    int index = 0;     ///< Into the graph's key sources, pushes or drops.
    int rest = kNone;  ///< Where a pushed wall stops.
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
    bool takesKeys = true;    ///< In passing. Otherwise each is a choice.
    bool takesDrops = false;  ///< As if they could be climbed back.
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
    void visit(int index);
    void meet(int index, int from);
    void enter(int index);
    void considerKey(int source);
    void considerPush(int index);
    void listChoices();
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
    std::vector<std::vector<int>> lockedDoors_;  ///< By key: those met without it.
    std::vector<int> unharmed_;                  ///< Sources met without the means to kill them.
};

}  // namespace castellan::reach
