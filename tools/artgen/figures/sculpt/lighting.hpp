#pragma once

#include "tools/artgen/figures/sculpt/trace.hpp"

namespace castellan::artgen::figures {

/// What one sample shows.
struct ShadedSample {
    const Material* material = nullptr;
    float tone = 0;
    Colour lamplight;
};

/// Lights what the viewport sees: a key light from the upper left with shadows, a rim from behind, occlusion, and the
/// model's own lamps. With `onFloor`, nothing below y = 0 shows.
Grid<ShadedSample> illuminate(const Model& model, const Viewport& viewport, bool onFloor, Seed seed);

}  // namespace castellan::artgen::figures
