#include "tools/import/tiled/placement.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "tools/import/tiled/documents.hpp"

namespace castellan {

MapProjection::MapProjection(Json map)
    : isIsometric(map["orientation"].string() == "isometric"),
      tile_{std::max(1.0, bounded(map["tilewidth"])), std::max(1.0, bounded(map["tileheight"]))},
      staggered_(map["orientation"].string() == "staggered" || map["orientation"].string() == "hexagonal"),
      staggersColumns_(map["staggeraxis"].string() == "x"),
      staggersEven_(map["staggerindex"].string() == "even"),
      hexSide_(map["orientation"].string() == "hexagonal" ? std::max(0.0, bounded(map["hexsidelength"])) : 0) {
    const Point skew{bounded(map["skewx"]) / tile_.y, bounded(map["skewy"]) / tile_.x};
    if (isIsometric) {
        across_ = {tile_.x / tile_.y / 2, 0.5};
        down_ = {-across_.x, 0.5};
        tile_.x = tile_.y;
    } else if (map["orientation"].string() == "oblique" && skew.x * skew.y != 1) {
        across_.y = skew.y;
        down_.x = skew.x;
    }
}

Point MapProjection::toCells(Point screen) const {
    if (!staggered_) {
        const double area = across_.x * down_.y - across_.y * down_.x;
        return {(screen.x * down_.y - screen.y * down_.x) / area / tile_.x,
                (screen.y * across_.x - screen.x * across_.y) / area / tile_.y};
    }
    // Rows overlap, and every other one is moved along by half a tile. Columns are the same, with x and y swapped.
    const auto swapped = [&](Point point) { return staggersColumns_ ? Point{point.y, point.x} : point; };
    const Point at = swapped(screen);
    const Point tile = swapped(tile_);
    const double pitch = (tile.y + hexSide_) / 2;
    const double row = (at.y - (tile.y - pitch) / 2) / pitch;
    const bool isMoved = (std::fmod(std::floor(row), 2) == 0) == staggersEven_;
    return swapped({at.x / tile.x - (isMoved ? 0.5 : 0), row});
}

Point rotated(Point point, double degrees) {
    // Rounded, so that a right angle leaves a point on a cell's edge exactly there.
    const auto exact = [](double value) { return std::round(value * 1e12) / 1e12; };
    const double cosine = exact(std::cos(degrees * std::numbers::pi / 180));
    const double sine = exact(std::sin(degrees * std::numbers::pi / 180));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Point anchorOf(Json tileset, const MapProjection& projection) {
    const std::string_view word = tileset["objectalignment"].string();
    if (word.empty() || word == "unspecified") return {projection.isIsometric ? 0.5 : 0, 1};
    return {word.ends_with("left")    ? 0
            : word.ends_with("right") ? 1
                                      : 0.5,
            word.starts_with("top")      ? 0
            : word.starts_with("bottom") ? 1
                                         : 0.5};
}

std::vector<Rect> cellsInside(std::span<const Point> outline, Size grid) {
    const auto firstCentreFrom = [](double edge, int size) {
        return static_cast<int>(std::clamp<double>(std::ceil(edge - 0.5), 0, size));
    };
    std::map<int, std::vector<int>> crossingsByRow;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i];
        const Point b = outline[(i + 1) % outline.size()];
        const int end = firstCentreFrom(std::max(a.y, b.y), grid.height);
        for (int y = firstCentreFrom(std::min(a.y, b.y), grid.height); y < end; ++y)
            crossingsByRow[y].push_back(firstCentreFrom(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y), grid.width));
    }
    std::vector<Rect> rects;
    for (auto& [y, crossings] : crossingsByRow) {
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const Rect span{crossings[i], y, crossings[i + 1] - crossings[i], 1};
            if (!rects.empty() && rects.back().x == span.x && rects.back().width == span.width &&
                rects.back().bottom() == y) {
                ++rects.back().height;
            } else if (!span.empty()) {
                rects.push_back(span);
            }
        }
    }
    return rects;
}

}  // namespace castellan
