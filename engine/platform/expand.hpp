#pragma once

#include <span>

#include "engine/gfx/framebuffer.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {

/// Looks each pixel up in the palette. `colours` has width × height places, and is filled column by column.
void expandColumns(const Framebuffer& frame, const Palette& palette, std::span<Rgba> colours);

std::array<Rgba, kPaletteSize> opaqueColours(const Palette& palette);

}  // namespace castellan
