#pragma once

#include <optional>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
#include "engine/render/camera.hpp"
#include "tools/editor/document/height_layout.hpp"
#include "tools/editor/plan/point.hpp"

namespace castellan::editor {

/// What a pixel of the 3D view shows, sprites aside.
struct Pick {
    Cell cell;
    /// The one that bounds it: a step is part of its floor, a lintel or door of its ceiling, and a wall of its top.
    Surface surface = Surface::Floor;
    std::optional<Face> face;  ///< Of something upright.
    bool isSide = false;       ///< That is a step or a lintel.

    friend bool operator==(const Pick&, const Pick&) = default;
};

/// Between the world and the pixels of the 3D view.
class Perspective {
public:
    /// Borrows the map.
    Perspective(const TileMap& map, const Camera& camera, Size view);

    /// The open sky is the ceiling of the cell that the ray leaves by, if there is one.
    std::optional<Pick> pickAt(Point pixel) const;

    /// Whether no masonry hides it. It may lie on a surface.
    bool sees(Point3 point) const;

    /// The pixels of a flat shape's corners, once what is behind the camera is cut away.
    std::vector<Point> project(std::span<const Point3> corners) const;

private:
    const TileMap& map_;
    Point eye_;
    float height_;
    Point ahead_;
    Point right_;
    float focal_;
    Point vanishingPoint_;
};

}  // namespace castellan::editor
