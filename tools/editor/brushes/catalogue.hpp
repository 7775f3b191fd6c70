#pragma once

#include "game/content/definitions.hpp"
#include "tools/editor/brushes/own_files.hpp"
#include "tools/editor/document/brush.hpp"

namespace castellan::editor {

enum class Shelf : std::uint8_t { Walls, Floors, Doors, Things, Hidden };

/// A brush on offer.
struct Swatch {
    Shelf shelf = Shelf::Walls;
    std::string heading;
    std::string name;
    Brush brush;

    friend bool operator==(const Swatch&, const Swatch&) = default;
};

/// All that is built in, the art beside the map, and what only its legend has; in order of shelf and heading.
std::vector<Swatch> catalogueFor(const Document& document, const Definitions& definitions, const OwnFiles& own);

}  // namespace castellan::editor
