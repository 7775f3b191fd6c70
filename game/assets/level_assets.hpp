#pragma once

#include "engine/core/problem.hpp"
#include "engine/gfx/shade_table.hpp"
#include "engine/mesh/mesh.hpp"
#include "game/assets/texture.hpp"

namespace castellan {

struct DecodedFiles;
struct FileStamp;
struct Level;

/// All that a level shows, in its palette. What could not be loaded is a placeholder, never a gap.
struct LevelAssets {
    Palette palette;
    ShadeTable shades;
    std::vector<Texture> textures;                    ///< By TextureId.
    std::vector<std::shared_ptr<const Mesh>> meshes;  ///< By DefinitionId; null for each that has none.
    std::vector<std::shared_ptr<const Atlas>> falls;  ///< Likewise; null but where no death was drawn.
    std::shared_ptr<const DecodedFiles> decoded;      ///< For a later load to reuse.
};

/// Files that are unchanged since `earlier`, if it is given, are not decoded again. Adds to `problems`, and to `files`
/// all that it reads or finds missing.
LevelAssets loadAssets(const Level& level, const Place& mapStart, const LevelAssets* earlier, Problems& problems,
                       std::vector<FileStamp>& files);

}  // namespace castellan
