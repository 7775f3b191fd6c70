#pragma once

#include "engine/gfx/image_file.hpp"
#include "game/assets/level_assets.hpp"
#include "game/content/definitions.hpp"
#include "tools/editor/document/brush.hpp"

namespace castellan::editor {

enum class Shelf : std::uint8_t { Walls, Floors, Doors, Things };

/// A brush on offer.
struct Swatch {
    Shelf shelf = Shelf::Walls;
    std::string heading;
    std::string name;
    Brush brush;

    friend bool operator==(const Swatch&, const Swatch&) = default;
};

/// All that is built in, the images beside the map, and what only its legend has; in order of shelf and heading.
std::vector<Swatch> catalogueFor(const Document& document, const Definitions& definitions,
                                 const std::vector<std::string>& images);

/// A square for each swatch, in reading order.
struct SwatchSheet {
    static constexpr int kSide = 40;
    static constexpr int kColumns = 32;

    std::vector<Swatch> swatches;
    RgbaImage picture;
    std::shared_ptr<const LevelAssets> assets;
};

/// A map that has a cell for each swatch, with the document's definitions and palette.
std::string showcaseOf(const Document& document, const std::vector<Swatch>& swatches);

/// Loads the showcase as if it were `file`, and draws it.
SwatchSheet sheetOf(std::vector<Swatch> swatches, const Path& file, std::string showcase, const LevelAssets* earlier);

}  // namespace castellan::editor
