#pragma once

#include "tools/editor/document/document.hpp"

// Edits to the map's "areas" that follow edits to its cells.
namespace castellan::editor {

/// The part of an area that lies in a clip.
struct AreaPiece {
    Rect cells;
    Fields fields;     ///< What it gives those cells. Any position and size in here is out of date.
    Fields wholeArea;  ///< What it was cut from.

    friend bool operator==(const AreaPiece&, const AreaPiece&) = default;
};

/// In the map's order, measured from the corner of `bounds`.
std::vector<AreaPiece> areasIn(const Document& document, Rect bounds);

/// Cuts `vacated` and `target` out of the areas, splitting them as needed, and lays the pieces on `target`. An area
/// keeps the vacated cells if the move is all within it or, with no target, if it surrounds them.
void replaceAreas(Document& document, Rect vacated, Rect target, std::span<const AreaPiece> pieces);

/// After the grid has become `bounds`: crops the areas to it, and measures them from its corner.
void reframeAreas(Document& document, Rect bounds);

}  // namespace castellan::editor
