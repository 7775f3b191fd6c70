#pragma once

#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kPointsPerLife = 40'000;
inline constexpr int kMaxScore = 999'999'999;

/// How far from the player an item is taken, along either axis.
inline constexpr Fixed kPickupReach = Fixed::ratio(5, 8);

/// False for what would do the player no good now, which is left lying.
bool isWanted(const World& world, const ItemRules& item);

void takeItemsInReach(World& world);

void addScore(World& world, int points);

}  // namespace castellan
