#pragma once

#include <vector>

#include "game/content/level.hpp"

namespace castellan::reach {

inline constexpr int kNone = -1;

/// What a cell is to someone who wants to walk through it. An unlocked door is Open.
enum class Ground : std::uint8_t { Open, Locked, Pushwall, Exit, Scenery, Grate, Wall };

/// A key that lies somewhere, or an enemy that drops one.
struct KeySource {
    Cell cell;
    int thing = 0;
    int key = 0;  ///< An index into Terrain::keys.
};

/// A level on one difficulty, without all that has no bearing on where the player can go.
struct Terrain {
    Grid<Ground> ground;
    Grid<std::uint8_t> worthReaching;  ///< An item or an enemy is there, on any difficulty.
    std::vector<DefinitionId> keys;    ///< Those that some door needs.
    std::vector<int> keyIndices;       ///< By DefinitionId: its place in `keys`, or kNone.
    std::vector<KeySource> keySources;

    Ground at(Cell cell) const { return ground.contains(cell) ? ground[cell] : Ground::Wall; }
};

Terrain terrainOf(const Level& level, Difficulty difficulty);

/// Now, or after a door is unlocked or a wall pushed.
constexpr bool isWalkable(Ground ground) {
    return ground <= Ground::Exit;
}

/// An exit on such a cell is a switch, used from beside it. Any other is walked onto.
constexpr bool isFixed(Ground ground) {
    return ground >= Ground::Grate;
}

}  // namespace castellan::reach
