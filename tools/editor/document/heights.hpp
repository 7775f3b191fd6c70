#pragma once

#include "tools/editor/document/height_layout.hpp"

// Edits to floors, ceilings and tops. None leaves a ceiling below its floor, or a height out of range.
namespace castellan::editor {

/// One surface of each of these cells. Those outside the grid are passed over.
struct Surfaces {
    Rect cells;
    Surface surface = Surface::Floor;

    friend bool operator==(const Surfaces&, const Surfaces&) = default;
};

/// They move together, and stop when one meets its floor, its ceiling or the limit. Returns how far they moved.
/// Ceilings stay where they are as floors move, but for an unwritten one over stairs, in a doorway or of the sky.
Fixed raise(Document& document, Surfaces target, Fixed by);

/// As if it were typed into the file; without one, the default. Throws InputError for a ceiling below its floor.
void setHeight(Document& document, Surfaces target, std::optional<Fixed> height);

struct Flight {
    Rect cells;
    Cell foot;  ///< Its row stays at the height of this cell's floor.
    Face up = Face::East;

    int stepsAt(Cell cell) const { return dot(cell - foot, stepOf(up)); }
    int steps() const { return (looksEastOrWest(up) ? cells.width : cells.height) - 1; }
};

/// It climbs along the longer side of the rectangle between them, or with `isWide` along the shorter.
Flight flightBetween(Cell foot, Cell head, bool isWide = false);

/// Digs through plain walls, and lifts ceilings that leave no headroom. Throws InputError if it would rise too high.
void buildStairs(Document& document, Flight flight);

/// For plain walls that have just been dug out, or made doors or switches. Those with no floor height of their own take
/// that of the open cells beside them, if those agree.
void matchFloorsBeside(Document& document, std::span<const Cell> cells);

/// For cells that have changed their kind or their areas: a ceiling that is below its floor goes one above it.
void liftLowCeilings(Document& document, Rect cells);

}  // namespace castellan::editor
