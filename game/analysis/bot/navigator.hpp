#pragma once

#include <climits>

#include "game/analysis/bot/intent.hpp"

namespace castellan::bot {

/// How many steps each cell is from a source, for a player who opens doors but pushes no walls and takes no exit.
class StepMap {
public:
    static constexpr int kUnreached = INT_MAX;

    /// Stops at `mostSteps`, or a little beyond `until`.
    void flood(const World& world, Cell source, int mostSteps, std::optional<Cell> until = {},
               bool roundEnemies = false);
    int stepsTo(Cell cell) const { return steps_.contains(cell) ? steps_[cell] : kUnreached; }

private:
    Grid<int> steps_;
    std::vector<Cell> reached_;
};

/// Whether the player can be in the cell now, without ending the level.
bool isSafeFloor(const World& world, Cell cell);

class Navigator {
public:
    /// One tick of the way there, opening doors; none if there is no way. Once there, it makes for the centre.
    std::optional<Intent> walkTo(const World& world, Cell destination, int mostSteps = INT_MAX);

    /// Whether, since this was last asked, it has come nearer to its destination than ever before.
    bool gainedGround();

private:
    Cell nextCell(Cell cell) const;

    StepMap map_;
    Cell destination_{-1, -1};
    int layout_ = 0;
    int fewestSteps_ = 0;
    bool gainedGround_ = false;
};

}  // namespace castellan::bot
