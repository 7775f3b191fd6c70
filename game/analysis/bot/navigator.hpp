#pragma once

#include <climits>

#include "game/analysis/bot/intent.hpp"

namespace castellan::bot {

/// Whether a player who opens doors, but pushes no walls and takes no exit, can make that step.
bool isPassable(const World& world, Cell from, Cell to);

/// Whether the player can step there now, and back, without ending the level.
bool isSafeStep(const World& world, Cell from, Cell to);

class Navigator {
public:
    /// One tick of the way there, opening doors; none if there is no way. Once there, it makes for the centre.
    std::optional<Intent> walkTo(const World& world, Cell destination, int mostSteps = INT_MAX);

    /// Whether, since this was last asked, it has come nearer to its destination than ever before.
    bool gainedGround();

private:
    void plan(const World& world, int mostSteps, bool roundEnemies);
    Cell nextCell(const World& world, Cell cell) const;

    DistanceField field_;  ///< Steps to the destination.
    Cell destination_{-1, -1};
    int layout_ = 0;
    int fewestSteps_ = 0;
    bool gainedGround_ = false;
};

}  // namespace castellan::bot
