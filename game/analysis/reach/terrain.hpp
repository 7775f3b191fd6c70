#pragma once

#include "game/sim/world.hpp"

namespace castellan::reach {

/// Something that gives a key: an item that lies there, or an enemy that drops one.
struct KeySource {
    Cell cell;  ///< Where the player stands to get it.
    int thing = 0;
    int key = 0;
    bool isEnemy = false;
    bool isUnavoidable = false;  ///< Nobody can enter the cell without taking it.
};

/// The means to harm an enemy open ways as keys do, so they count as the first two. A weapon that needs no
/// ammunition gives both.
inline constexpr int kWeaponKey = 0;
inline constexpr int kAmmoKey = 1;

/// The world as play begins on one difficulty, and the questions that a proof asks of it. It borrows the level.
struct Terrain {
    Terrain(const Level& level, Difficulty difficulty);

    World world;
    Grid<std::uint8_t> worthReaching;  ///< An item or an enemy is there, on any difficulty.
    std::vector<int> keyIndices;       ///< By DefinitionId: a number for each key that some door needs, or kNone.
    std::vector<char> keysAtStart;     ///< By that number.
    std::vector<KeySource> keySources;

    const Tile& operator[](Cell cell) const { return world.map[cell]; }
    Cell start() const { return cellAt(world.player.position); }
    /// Whether a body can make that step, once any door or pushwall in the two cells is out of the way.
    bool canEverStep(Cell from, Cell to) const { return canStep(world.map[from].opened(), world.map[to].opened()); }
    bool isTwoWay(Cell a, Cell b) const { return canEverStep(a, b) && canEverStep(b, a); }
    /// The number of the key that its door needs, or kNone.
    int lockAt(Cell cell) const;
    /// It is an exit that is walked onto.
    bool endsLevel(Cell cell) const;
    /// Floor or an unlocked door, where nothing happens.
    bool isPlain(Cell cell) const;
    /// The thing's own cell and, for an item, any from which it can be taken without entering that one.
    std::vector<Cell> placesToGet(const Thing& thing) const;
};

}  // namespace castellan::reach
