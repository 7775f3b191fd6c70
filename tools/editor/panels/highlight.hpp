#pragma once

#include <imgui.h>

#include "tools/editor/document/heights.hpp"
#include "tools/editor/session/picking.hpp"

namespace castellan::editor {

/// Marks, over the 3D view, what the wheel or a click would change.
class Highlight {
public:
    /// Borrows the first two. `corner` is that of the view in the window.
    Highlight(const TileMap& map, const Perspective& perspective, Point corner, Cell camera)
        : map_(map), perspective_(perspective), corner_(corner), camera_(camera) {}

    /// What is hidden has only a faint outline.
    void draw(Surfaces target) const;
    /// If the pick is of something upright.
    void drawFace(const Pick& pick) const;
    /// Names the target and its height, which is taken at the cell nearest to `pointed`.
    void drawCaption(Surfaces target, Cell pointed, Point bottomLeft) const;

private:
    std::optional<Fixed> heightOf(Cell cell, Surface surface) const;
    ImDrawList& pathThrough(std::span<const Point3> corners) const;
    void drawEdge(Position from, Position to, Fixed height) const;

    const TileMap& map_;
    const Perspective& perspective_;
    Point corner_;
    Cell camera_;
};

}  // namespace castellan::editor
