#include "engine/render/scene.hpp"

#include "engine/cast/cast_ray.hpp"
#include "engine/render/projection.hpp"

namespace castellan {
namespace {

struct VisibleCells {
    const TileMap& map;
    Projection<Fixed> projection;
    Cell northWest;
    Cell southEast;
    MaskedHits<Fixed> unused;

    /// Gives the cell that stops the ray.
    Cell cast(int column) {
        const Cell cell = castRay(map, projection.ray(column), unused).cell;
        northWest = {std::min(northWest.x, cell.x), std::min(northWest.y, cell.y)};
        southEast = {std::max(southEast.x, cell.x), std::max(southEast.y, cell.y)};
        return cell;
    }

    /// No ray passes between two that stop in the same cell, or at walls that touch.
    void castBetween(int left, Cell leftCell, int right, Cell rightCell) {
        const bool touching = std::abs(leftCell.x - rightCell.x) <= 1 && std::abs(leftCell.y - rightCell.y) <= 1;
        const bool walls = map[leftCell].shape == Shape::Wall && map[rightCell].shape == Shape::Wall;
        if (right - left < 2 || leftCell == rightCell || (touching && walls)) return;
        const int middle = (left + right) / 2;
        const Cell middleCell = cast(middle);
        castBetween(left, leftCell, middle, middleCell);
        castBetween(middle, middleCell, right, rightCell);
    }
};

}  // namespace

Rect cellsInView(const TileMap& map, const Camera& camera, Size view) {
    if (rectOf(view).empty()) return {};
    const Camera inside = keptInside(camera, map.tiles.size());
    VisibleCells cells{map, {inside, view}, cellAt(inside.position), cellAt(inside.position)};
    cells.castBetween(0, cells.cast(0), view.width - 1, cells.cast(view.width - 1));
    const Cell size = cells.southEast - cells.northWest + Cell{1, 1};
    return {cells.northWest.x, cells.northWest.y, size.x, size.y};
}

}  // namespace castellan
