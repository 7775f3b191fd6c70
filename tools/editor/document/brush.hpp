#pragma once

#include "tools/editor/document/cell_edits.hpp"
#include "tools/editor/document/document.hpp"

namespace castellan::editor {

/// What a tool lays down.
struct Brush {
    enum class Layer : std::uint8_t {
        Whole,     ///< Replaces the cell's entry; but a wall that is made a pushwall keeps its looks.
        Occupant,  ///< Replaces the thing, start or turning point, and keeps the floor and ceiling.
        Surface,   ///< Sets the floor, ceiling or side, and keeps the rest. A wall is cleared away.
        Eraser,    ///< Takes away the occupant if there is one, and otherwise everything.
    };

    Layer layer = Layer::Whole;
    Fields fields;

    friend bool operator==(const Brush&, const Brush&) = default;
};

/// The cell keeps its heights, unless the brush has some.
Fields painted(const Fields& entry, const Brush& brush);

/// The brush that would paint what is most noticeable in the cell.
Brush pickedFrom(const Document& document, Cell cell);

/// Walls and the eraser also remove the items of "things" that stand in those cells.
void paint(Document& document, std::span<const Cell> cells, const Brush& brush);

/// Puts an occupant in "things", where it need not stand in the middle of a cell.
void placeFreely(Document& document, Vec2<double> place, const Brush& brush);

/// Walls round the edge and clears the walls inside. A wall brush gives the walls, and a surface the inside. Doors,
/// pushwalls and exits already on the edge stay.
void drawRoom(Document& document, Rect room, const Brush& brush);

/// What a fill from the cell covers: the joined cells with its entry or, for a surface, the open cells of its room.
std::vector<Cell> fillFrom(const Document& document, Cell cell, const Brush& brush);

}  // namespace castellan::editor
