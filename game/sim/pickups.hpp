#pragma once

#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kPointsPerLife = 40'000;
inline constexpr int kMaxScore = 999'999'999;

void takeItemsInReach(World& world);

void addScore(World& world, int points);

}  // namespace castellan
