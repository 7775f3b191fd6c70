#pragma once

#include <optional>

#include "engine/cast/tile_map.hpp"
#include "engine/core/face.hpp"
#include "engine/render/camera.hpp"
#include "tools/editor/plan/point.hpp"

namespace castellan::editor {

/// What a pixel of the 3D view shows, sprites aside.
struct Pick {
    Cell cell;
    std::optional<Face> face;  ///< Of a wall or door. Otherwise it is the floor or the ceiling.
    bool above = false;
    Point place;
};

Pick pickAt(const TileMap& map, const Camera& camera, Size view, Point pixel);

/// Where a point `height` cells above the floor shows in the view. Nothing if it is behind the camera.
std::optional<Point> projected(const Camera& camera, Size view, Point place, float height);

}  // namespace castellan::editor
