#pragma once

#include "engine/core/face.hpp"
#include "tools/editor/document/document.hpp"

// The map's "areas" as text, and edits to them that follow edits to its cells.
namespace castellan::editor {

struct AreaText {
    Rect cells;     ///< Empty for an area that is too far wrong to say. Such a one is left as it was written.
    Fields fields;  ///< All its other keys.

    friend bool operator==(const AreaText&, const AreaText&) = default;
};

inline constexpr int kNewLine = -1;

/// An area, and the position in the list of the one whose text it takes over.
struct AreaLine {
    AreaText area;
    int position = kNewLine;
};

/// Empty if there is none at that position.
AreaText areaAt(const Document& document, int position);
Rect cellsOfArea(Json area);
std::vector<AreaText> areasOf(const Document& document);

/// Makes these the list, changing only the values that differ. Their positions must ascend.
void setAreas(Document& document, std::span<const AreaLine> lines);

/// What the areas over the cell give it, a later one winning key by key.
Fields areaKeysAt(const Document& document, Cell cell);

/// For each key that areas give the cell: the position in the list of the one that wins.
std::map<std::string, int> areasGivingTo(const Document& document, Cell cell);

/// The positions of those over the cell, the one that wins first.
std::vector<int> areasAt(const Document& document, Cell cell);

/// At the end of the list, where it wins.
void addArea(Document& document, const AreaText& area);
void moveArea(Document& document, int position, Rect cells);
void removeArea(Document& document, int position);

/// Each step of stairs keeps its height.
AreaText cropped(AreaText area, Rect bounds);

/// What is left around the hole.
std::vector<Rect> without(Rect whole, Rect hole);

/// The part of an area that lies in a clip.
struct AreaPiece {
    AreaText area;
    AreaText cutFrom;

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
