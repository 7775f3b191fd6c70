#pragma once

#include <span>

#include "tools/import/tiled/layers.hpp"

namespace castellan {

using Point = Vec2<double>;

/// Tiled keeps an object's place and outline in pixels along the map's axes. It shows them on a screen, where they are
/// turned and moved by offsets, and where tile objects stand upright. Unless the map is isometric or oblique, the two
/// are the same.
class MapProjection {
public:
    explicit MapProjection(Json map);

    Point toScreen(Point pixels) const { return across_ * pixels.x + down_ * pixels.y; }
    /// In Tiled's cells.
    Point toCells(Point screen) const;

    bool isIsometric;

private:
    Point tile_;
    Point across_{1, 0};
    Point down_{0, 1};
    bool staggered_;
    bool staggersColumns_;
    bool staggersEven_;
    double hexSide_;
};

/// Clockwise about the origin.
Point rotated(Point point, double degrees);

/// The point that a tile object's x and y give, as a share of its width and height.
Point anchorOf(Json tileset, const MapProjection& projection);

/// The cells of a grid whose centres lie inside the outline, as few rectangles.
std::vector<Rect> cellsInside(std::span<const Point> outline, Size grid);

}  // namespace castellan
