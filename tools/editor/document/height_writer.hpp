#pragma once

#include "tools/editor/document/height_layout.hpp"

// Writing heights in few areas.
namespace castellan::editor {

/// The heights that will do. If one has to be written, it is the most.
struct HeightRange {
    Fixed least = -kSkyHeight;
    Fixed most = kSkyHeight;

    bool contains(Fixed height) const { return height >= least && height <= most; }
};

struct HeightChange {
    Rect bounds;
    Grid<BySurface<HeightRange>> wanted;  ///< From the corner of the bounds.
    std::optional<Face> stairs;           ///< The floors are one flight, rising this way.
    bool isOfTops = false;                ///< Otherwise a "top" stays, even if ceilings hide it for now.
};

/// A height that a cell has from its legend entry changes there, and any other in the areas. Areas that this makes idle
/// go, and those that can be one are merged.
void writeHeights(Document& document, const HeightChange& change);

}  // namespace castellan::editor
