#pragma once

#include "engine/gfx/atlas.hpp"

namespace castellan {

/// data/palette.gpl. Throws InputError.
Palette builtInPalette();

/// An image or sheet under textures/, by its stem, such as "status-bar" or "face". Throws InputError.
Atlas loadBuiltInAtlas(std::string_view name, const Palette& palette);

}  // namespace castellan
