#pragma once

#include "tools/artgen/toolkit/asset.hpp"
#include "tools/artgen/toolkit/colour.hpp"

// The palette is sixteen ramps. Each runs from a cool near-black at tone 0 to a warm highlight at tone 1.
namespace castellan::artgen {

enum class Ramp {
    Grey,
    Stone,
    Sand,
    Wood,
    Brick,
    Brass,
    Steel,
    Copper,
    Red,
    Blue,
    Green,
    Moss,
    Verdigris,
    Skin,
    Fire,
    Violet,
};

inline constexpr int kRampCount = 16;

const Palette& gamePalette();

/// Anywhere along the ramp, between its entries too. The tone is clamped.
Colour rampColour(Ramp ramp, float tone);

/// The ramp's own palette entry nearest the tone, so shading never strays into another hue.
Rgb rampEntry(Ramp ramp, float tone);

/// The palette entry that looks most like the colour.
Rgb toPalette(Colour colour);

/// Writes data/palette.gpl.
void writePalette(const Job& job);

}  // namespace castellan::artgen
