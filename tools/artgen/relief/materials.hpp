#pragma once

#include "tools/artgen/relief/relief.hpp"

namespace castellan::artgen::flat {

inline constexpr Material kBrass{Ramp::Brass, 0.54F, 0.3F, 0.24F};
inline constexpr Material kCopper{Ramp::Copper, 0.46F, 0.34F, 0.2F};
inline constexpr Material kIron{Ramp::Steel, 0.3F, 0.28F, 0.2F};
inline constexpr Material kSilver{Ramp::Steel, 0.72F, 0.28F, 0.08F};
inline constexpr Material kGranite{Ramp::Stone, 0.6F, 0, 0.16F};
inline constexpr Material kSandstone{Ramp::Sand, 0.68F, 0, 0.1F};
inline constexpr Material kOak{Ramp::Wood, 0.54F};
inline constexpr Material kWalnut{Ramp::Wood, 0.42F, 0.12F};
inline constexpr Material kParchment{Ramp::Sand, 0.86F, 0, 0.08F};
inline constexpr Material kRedCloth{Ramp::Red, 0.49F, 0, 0.06F};
inline constexpr Material kBlueCloth{Ramp::Blue, 0.44F, 0, 0.06F};
inline constexpr Material kDarkness = glowing(Ramp::Stone, 0.03F);

}  // namespace castellan::artgen::flat
