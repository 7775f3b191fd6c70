#pragma once

#include "tools/editor/document/areas.hpp"

// Where a map's text gives each cell its heights, and how to write others in few areas.
namespace castellan::editor {

enum class Surface : std::uint8_t { Floor, Ceiling, Top };

inline constexpr std::array kSurfaces{Surface::Floor, Surface::Ceiling, Surface::Top};

template <class Value>
struct BySurface {
    Value floor{};
    Value ceiling{};
    Value top{};

    Value& operator[](Surface at) { return at == Surface::Floor ? floor : at == Surface::Ceiling ? ceiling : top; }
    const Value& operator[](Surface at) const {
        return at == Surface::Floor ? floor : at == Surface::Ceiling ? ceiling : top;
    }
    friend bool operator==(const BySurface&, const BySurface&) = default;
};

inline constexpr BySurface<const char*> kHeightKeys{"floor-height", "ceiling-height", "top"};

/// Such a cell takes its ceiling from its own entry only.
constexpr bool hasLintel(Shape shape) {
    return shape == Shape::Panel || shape == Shape::Block;
}

/// A cell as the text describes it.
struct CellHeights {
    BySurface<Fixed> heights;  ///< Without a "top", that is -kSkyHeight. The ceilings around may raise it.
    BySurface<bool> isWritten;
    Shape shape = Shape::Open;
    bool openToSky = false;
    bool isStep = false;  ///< Its floor comes from an area of stairs.
};

/// From the corner of `bounds`, which must be inside the grid.
Grid<CellHeights> heightsIn(const Document& document, Rect bounds);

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
