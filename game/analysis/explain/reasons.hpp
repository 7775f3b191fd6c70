#pragma once

#include <optional>
#include <string>

#include "game/analysis/reach/search.hpp"

namespace castellan::reach {

/// Says why a cell cannot be reached, by the first obstacle on the least obstructed way to it. Why a key cannot be had
/// is said only the first time that its door is blamed.
class Reasons {
public:
    Reasons(const Level& level, const Terrain& terrain, const FloorPlan& plan, const Survey& survey);

    bool isReached(Cell cell) const;

    /// "is behind the gold door at (9, 4), and the gold key at (12, 4) is walled off from the start".
    std::string whyNot(Cell cell);
    /// A whole sentence.
    std::string whyNot(const Thing& thing);
    /// Nothing if walls are in the way.
    std::optional<Cell> obstacleBefore(Cell cell);

    /// What it would cost to get there, in obstacles; nothing if walls are in the way.
    std::optional<int> remoteness(Cell cell);

private:
    struct Approach {
        int cost = kNone;
        Cell obstacle;
    };

    const Approach& approachTo(Cell cell);
    void findApproaches();
    std::string whyNot(Cell cell, int mostKeys);
    std::string whyLocked(Cell door, int mostKeys);
    std::optional<Cell> pushwallEndingAt(Cell cell) const;

    const Level& level_;
    const Terrain& terrain_;
    const FloorPlan& plan_;
    const Survey& survey_;
    Grid<Approach> approaches_;        ///< Empty until someone asks.
    std::vector<int> nearestSources_;  ///< By key.
    std::vector<char> keysExplained_;  ///< By key.
};

}  // namespace castellan::reach
