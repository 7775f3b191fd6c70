#pragma once

#include <string>

#include "game/analysis/findings.hpp"
#include "game/analysis/reach/search.hpp"

namespace castellan::reach {

/// How many keys and signals an explanation follows, each to the next.
inline constexpr int kLongestChain = 4;

/// The level surveyed on one difficulty. It says why a cell cannot be reached, by the first obstacle on the least
/// obstructed way to it. Why a key or a signal cannot be had is said only the first time that it is blamed.
class Study {
public:
    Study(const Level& level, Difficulty difficulty);

    const Terrain terrain;
    const Puzzle puzzle;
    const Graph graph;
    const Survey found;

    bool isReached(Cell cell) const;
    /// Whether the player can use the cell from beside it, without having ended the level.
    bool canBeUsed(Cell cell) const;
    /// "is behind the gold door at (9, 4), and the gold key at (12, 4) is walled off from the start".
    std::string whyNot(Cell cell);
    /// A whole sentence.
    std::string whyNot(const Thing& thing);
    /// Of an exit or a pushwall.
    std::string whyUnusable(Cell target);
    /// ", and its lever at (12, 4) is walled off from the start". Empty if that has been said.
    std::string whyUnsent(SignalId signal);
    /// Whether any play makes it true.
    bool canBeMet(Fact fact) const { return attainable_.hold(fact); }
    /// Where to stand to use the target: on it or, for a wall, on the side with least in the way.
    Cell doorstepOf(Cell target);
    /// Nothing if walls are in the way.
    std::optional<Cell> obstacleBefore(Cell cell);
    /// What it would cost to get there, in obstacles: negative if it is reached, and kUnreached if walls are in the
    /// way.
    int remoteness(Cell cell);

private:
    void findApproaches();
    std::string whyNot(Cell cell, Cell subject, int mostLinks);
    std::string whyUnusable(Cell target, int mostLinks);
    std::optional<std::string> whyWired(Cell obstacle, int mostLinks);
    std::string whyLocked(Cell door, int mostLinks);
    std::string whyUnmet(ConditionId on, std::optional<Cell> waiter, int mostLinks);
    std::string whyUnsent(SignalId signal, std::optional<Cell> waiter, int mostLinks);
    std::string whyFruitless(const Source& source, const std::string& subject, std::optional<Cell> waiter,
                             int mostLinks);
    const Source* nearestSourceOf(const std::function<bool(const Source&)>& suits);
    std::string whyUnharmed() const;
    std::optional<Cell> pushwallEndingAt(Cell cell) const;

    const Level& level_;
    DistanceField approaches_;  ///< From all that is reached.
    Grid<Cell> obstacles_;      ///< Empty until someone asks.
    Facts attainable_;
    std::vector<char> explained_;  ///< By fact.
};

/// Whether an exit can be reached, and what can lose it: the findings that can differ between difficulties.
std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits);

}  // namespace castellan::reach
