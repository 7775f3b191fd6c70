#pragma once

#include "tools/editor/document/areas.hpp"

// Where a map's text gives each cell its heights.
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

inline BySurface<Fixed> heightsOf(const Tile& tile) {
    return {tile.floor, tile.ceiling, tile.top};
}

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

/// What a legend entry or an area says.
struct Written {
    BySurface<std::optional<Fixed>> heights;
    std::optional<bool> openToSky;

    friend bool operator==(const Written&, const Written&) = default;
};

struct HeightArea : Written {
    Rect cells;  ///< Inside the grid. Empty once the area is gone.
    std::optional<Face> stairs;
    int position = kNewLine;
    bool isOnlyHeights = true;

    friend bool operator==(const HeightArea&, const HeightArea&) = default;

    Fixed heightAt(Cell cell, Surface surface) const;
    std::array<Cell, 4> corners() const;
    /// The same floors, carried on over other cells or cut down to them.
    HeightArea over(Rect others) const;
    bool isInRange() const;
};

HeightArea heightAreaOf(const AreaText& whole, int position, Rect grid);

inline constexpr int kNoArea = -1;

/// The last area over a cell that has each key.
struct Sources {
    BySurface<int> heights{kNoArea, kNoArea, kNoArea};
    int sky = kNoArea;
};

/// A value for each cell of a rectangle.
template <class Value>
struct Patch {
    explicit Patch(Rect cells) : corner{cells.x, cells.y}, values(cells.size()) {}
    Value& operator[](Cell cell) { return values[cell - corner]; }
    const Value& operator[](Cell cell) const { return values[cell - corner]; }

    Cell corner;
    Grid<Value> values;
};

/// The rules of game/content/map/tiles.cpp, over areas that can be changed without reading the map again.
struct HeightLayout {
    struct Entry : Written {
        Shape shape = Shape::Open;
    };

    explicit HeightLayout(const Document& map);

    void readEntries();

    Patch<Sources> sourcesIn(Rect bounds);

    const Entry& entryAt(Cell cell) const { return entries[document.kindAt(cell)]; }

    static bool ignoresAreas(const Entry& entry, Surface surface) {
        return entry.heights[surface] || (surface == Surface::Ceiling && hasLintel(entry.shape));
    }

    Fixed heightOf(Cell cell, const Entry& entry, const Sources& sources, Surface surface) const;

    Patch<CellHeights> resolve(Rect bounds);

    const Document& document;
    std::vector<AreaText> texts;
    std::vector<HeightArea> areas;
    std::vector<Entry> entries;  ///< By the document's kinds.
    bool isUnderSky;
    std::int64_t work = 0;  ///< Cells and areas looked at.
};

}  // namespace castellan::editor
