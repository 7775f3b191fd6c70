#pragma once

#include "tools/editor/document/areas.hpp"

namespace castellan::editor {

/// A rectangle of a map, by what its cells mean, so that it can go into a map with another legend.
struct Clip {
    Grid<int> cells;  ///< Indices into the entries.
    std::vector<Fields> entries;
    std::vector<Fields> things;    ///< With "x" and "y" from the clip's corner.
    std::optional<Fields> player;  ///< Likewise, or with only the angle that it gives to the clip's start.
    std::vector<AreaPiece> areas;
    Path folder;  ///< Where its relative paths lead from.

    friend bool operator==(const Clip&, const Clip&) = default;
};

enum class Transform : std::uint8_t { Clockwise, Anticlockwise, FlipAcross, FlipDown };

/// Whether the thing of that name has a front, so that it needs an angle once it is turned.
using HasFront = std::function<bool(const std::string& thing)>;

/// The area must be inside the grid.
Clip copyOf(const Document& document, Rect area);

/// A map has one start, which a copy does not carry off.
Clip withoutStart(Clip clip);

/// Leaves bare floor. Like the eraser, it changes neither the heights nor the areas.
void clear(Document& document, Rect area);

/// Takes all out of `from`, which is empty for a paste, and lays the clip over all that is at `corner`, as one step.
/// What falls outside the grid is dropped. What is vacated becomes wall if wall surrounded it, or else bare floor.
void moveCells(Document& document, Rect from, const Clip& clip, Cell corner);

/// With its angles, turning points, stairs and the faces of its walls.
Clip transformed(Clip clip, Transform transform, const HasFront& hasFront);
Fields transformed(Fields entry, Transform transform, const HasFront& hasFront);

}  // namespace castellan::editor
