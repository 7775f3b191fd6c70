#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/palette.hpp"

namespace castellan {

/// A GIMP (.gpl), JASC (.pal), Photoshop (.act) or one-colour-a-line (.hex) palette, or the colours of a PNG.
/// Throws InputError, naming the line at fault.
Palette readPalette(const Path& file);

}  // namespace castellan
