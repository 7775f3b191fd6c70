#pragma once

#include <span>

#include "game/content/definitions.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {

inline constexpr int kDefinitionLimit = 2000;

/// The built-in definitions, and then each block's. A block is a "definitions" object, and a later one wins.
Definitions readDefinitions(Reader& reader, std::span<const Json> blocks);

/// Changes whatever the entry gives of: sprite, mesh, texture, material, spin, height, lift, solid and light.
void readAppearance(Reader& reader, Json entry, Appearance& appearance);

}  // namespace castellan
