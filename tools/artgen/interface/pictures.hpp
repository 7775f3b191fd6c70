#pragma once

#include "tools/artgen/toolkit/output.hpp"

namespace castellan::artgen::flat {

/// The characters of kFontRanges, in the cells of kFontGrid.
RgbaImage smallFont();
RgbaImage largeFont();

std::vector<Clip> faceClips();

RgbaImage statusBar(Seed seed);
RgbaImage healthIcon(Seed seed);
RgbaImage ammoIcon(Seed seed);
RgbaImage scoreIcon(Seed seed);
RgbaImage windowIcon(Seed seed);
RgbaImage logo(Seed seed);

/// Darkens the clear pixels that touch opaque ones.
RgbaImage outlined(const RgbaImage& image);

}  // namespace castellan::artgen::flat
