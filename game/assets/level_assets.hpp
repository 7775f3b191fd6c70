#pragma once

#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh.hpp"
#include "game/assets/texture.hpp"

namespace castellan {

struct DecodedFiles;

/// All that a level shows, in its palette. What could not be loaded is a placeholder, never a gap.
struct LevelAssets {
    Palette palette;
    ShadeTable shades;
    std::vector<Texture> textures;                    ///< By TextureId.
    std::vector<std::shared_ptr<const Mesh>> meshes;  ///< By DefinitionId; null where the look is not a mesh.
    std::shared_ptr<const DecodedFiles> decoded;      ///< For a later load to reuse.
};

}  // namespace castellan
