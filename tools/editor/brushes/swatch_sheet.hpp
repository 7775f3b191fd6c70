#pragma once

#include "engine/gfx/image_file.hpp"
#include "game/assets/level_assets.hpp"
#include "tools/editor/brushes/catalogue.hpp"

namespace castellan::editor {

/// A square for each swatch, in reading order.
struct SwatchSheet {
    static constexpr int kSide = 40;
    static constexpr int kColumns = 32;

    std::vector<Swatch> swatches;
    RgbaImage picture;
    std::shared_ptr<const LevelAssets> assets;
};

/// A map that has a cell for each swatch, with the document's definitions and palette.
std::string swatchMapOf(const Document& document, const std::vector<Swatch>& swatches);

/// Loads that map as if it were `file`, and draws it.
SwatchSheet sheetOf(std::vector<Swatch> swatches, const Path& file, std::string swatchMap, const LevelAssets* earlier);

}  // namespace castellan::editor
