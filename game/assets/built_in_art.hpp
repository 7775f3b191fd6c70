#pragma once

#include "engine/core/files.hpp"
#include "engine/gfx/atlas.hpp"

namespace castellan {

Path builtInPaletteFile();

/// Throws InputError.
Palette builtInPalette();

/// An image or sheet under textures/, by its stem, such as "status-bar" or "face". Throws InputError.
Atlas loadBuiltInAtlas(std::string_view name, const Palette& palette);

}  // namespace castellan
