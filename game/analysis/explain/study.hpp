#pragma once

#include <string>

#include "game/analysis/findings.hpp"
#include "game/analysis/reach/search.hpp"

namespace castellan::reach {

/// The level surveyed on one difficulty. It says why a cell cannot be reached, by the first obstacle on the least
/// obstructed way to it. Why a key cannot be had is said only the first time that its door is blamed.
class Study {
public:
    Study(const Level& level, Difficulty difficulty);

    const Terrain terrain;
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
    /// Where to stand to use the target: on it or, for a wall, on the side with least in the way.
    Cell doorstepOf(Cell target);
    /// Nothing if walls are in the way.
    std::optional<Cell> obstacleBefore(Cell cell);
    /// What it would cost to get there, in obstacles: negative if it is reached, and kUnreached if walls are in the
    /// way.
    int remoteness(Cell cell);

private:
    void findApproaches();
    std::string whyNot(Cell cell, Cell subject, int mostKeys);
    std::string whyLocked(Cell door, int mostKeys);
    std::string whyUnharmed() const;
    std::optional<Cell> pushwallEndingAt(Cell cell) const;

    const Level& level_;
    DistanceField approaches_;         ///< From all that is reached.
    Grid<Cell> obstacles_;             ///< Empty until someone asks.
    std::vector<char> keysExplained_;  ///< By key.
};

/// Whether an exit can be reached, and what can lose it: the findings that can differ between difficulties.
std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits);

}  // namespace castellan::reach
