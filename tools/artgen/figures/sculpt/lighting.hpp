#pragma once

#include "tools/artgen/figures/sculpt/trace.hpp"

namespace castellan::artgen::figures {

/// What one sample shows.
struct Tint {
    const Material* material = nullptr;
    float tone = 0;
    Colour lamplight;
};

/// Lights what the window sees: a key light from the upper left with shadows, a rim from behind, occlusion, and the
/// model's own lamps. With `onFloor`, nothing below y = 0 shows.
Grid<Tint> illuminate(const Model& model, const Window& window, bool onFloor, Seed seed);

}  // namespace castellan::artgen::figures
