#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/palette.hpp"

namespace castellan {

/// A GIMP (.gpl), JASC (.pal) or one-colour-a-line (.hex) palette. Throws InputError, naming the line at fault.
Palette readPalette(const Path& file);

}  // namespace castellan
