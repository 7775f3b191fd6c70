#pragma once

#include "engine/core/vec2.hpp"
#include "tools/artgen/toolkit/asset.hpp"

// Everything here returns 0 to 1, and depends on nothing but its arguments.
namespace castellan::artgen {

using Point = Vec2<float>;

float hashNoise(int x, int y, Seed seed);

/// Smooth, with features one unit across. It repeats after `period` units.
float valueNoise(Point at, Vec2<int> period, Seed seed);

/// Octaves of value noise, each twice as fine and half as strong as the last.
float fractalNoise(Point at, Vec2<int> period, int octaves, Seed seed);

/// Smooth noise through a volume, with features one unit across.
float solidNoise(float x, float y, float z, Seed seed);

}  // namespace castellan::artgen
