#pragma once

#include "game/sim/movers/floors.hpp"

namespace castellan::reach {

/// A cell before or after the signal of its "on".
struct Stance {
    Cell cell;
    bool isAwake = false;
};

/// The ground of a level on one difficulty, and the questions that a proof asks of it. It borrows the level.
struct Terrain {
    Terrain(const Level& ofLevel, Difficulty onDifficulty, bool shunningHarm = false);

    const Level& level;
    Difficulty difficulty;
    bool shunsHarm;                   ///< A floor that hurts is not to be walked on.
    World opening;                    ///< As play begins.
    TileMap map;                      ///< With the scenery that is there for good, and no floor moved.
    Grid<std::uint8_t> mayBeBlocked;  ///< By scenery that can be broken, or that a signal brings.

    const Tile& operator[](Cell cell) const { return map[cell]; }
    Cell start() const { return cellAt(opening.player.position); }

    bool isShunned(Cell cell) const { return shunsHarm && level.damageAt(cell) > 0; }
    /// Whether its signal changes the cell for whoever is in it: it moves, or wakes as a teleporter or an exit.
    bool changes(Cell cell) const;
    /// One stance, or both if it changes.
    std::span<const Stance> stancesOf(Cell cell, std::array<Stance, 2>& storage) const;
    Stops stopsAt(Stance stance) const { return stopsOf(level, map, stance.cell, stance.isAwake); }
    /// Its floor will leave no room for a body, and so waits for the player to get off.
    bool closesUp(Cell cell) const;

    /// Whether a body can make that step, once any door or pushwall in the two cells is out of the way.
    bool canStep(Stance from, Stance to) const;
    /// In any stance of either.
    bool canEverStep(Cell from, Cell to) const;
    bool isTwoWay(Cell a, Cell b) const { return canEverStep(a, b) && canEverStep(b, a); }
    bool canReach(Stance from, Cell target) const;
    bool canEverReach(Cell from, Cell target) const;

    /// It is an exit that is walked onto, at least once it wakes.
    bool endsLevel(Cell cell) const;
    /// Where walking into it leads, once it wakes.
    std::optional<Cell> destinationOf(Cell cell) const;
    /// Floor or a door, which is always open to the player, and the same.
    bool isPlain(Cell cell) const;
    /// Where the player can stand to take or to destroy the thing.
    std::vector<Cell> placesToGet(const Thing& thing) const;
};

}  // namespace castellan::reach
