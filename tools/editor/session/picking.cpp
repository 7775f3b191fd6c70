#include "tools/editor/session/picking.hpp"

#include <limits>

#include "engine/cast/trace.hpp"

namespace castellan::editor {
namespace {

constexpr float kNearestDepth = 0.05F;

/// Masonry that the ray meets at this depth: upright if that is where it enters the cell.
Pick masonryPick(const Crossing<float>& in, Climb<float> climb, float depth) {
    const bool isWall = in.tile.shape == Shape::Wall;
    const float entering = climb.at(in.entry);
    const bool isUnderFloor = entering < static_cast<float>(in.tile.floor);
    if (depth == in.entry && isWall) return {in.cell, Surface::Top, in.face};
    if (depth == in.entry) return {in.cell, isUnderFloor ? Surface::Floor : Surface::Ceiling, in.face, true};
    if (climb.slope > 0) return {in.cell, Surface::Ceiling};
    const bool isOverRoof =
        !in.tile.openToSky && entering >= static_cast<float>(in.tile.top) && in.tile.top > in.tile.ceiling;
    return {in.cell, isWall || isOverRoof ? Surface::Top : Surface::Floor};
}

}  // namespace

Perspective::Perspective(const TileMap& map, const Camera& camera, Size view)
    : map_(map),
      eye_(pointOf(camera.position)),
      height_(static_cast<float>(eyeHeight(camera, map))),
      ahead_(floatDirection(camera.angle)),
      right_{-ahead_.y, ahead_.x},
      focal_(static_cast<float>(focalLength(camera, view)) / Fixed::kOne),
      vanishingPoint_{view.width / 2.0F, static_cast<float>(horizonRow(camera, view)) / Fixed::kOne} {}

std::optional<Pick> Perspective::pickAt(Point pixel) const {
    const Point offset = (pixel - vanishingPoint_) / focal_;
    const Ray<float> ray{eye_, ahead_ + right_ * offset.x};
    const Climb<float> climb{height_, -offset.y};
    std::optional<Pick> pick;
    trace(map_, ray, [&](const Crossing<float>& in) {
        if (!map_.tiles.contains(in.cell)) {
            if (!pick && climb.at(in.entry) < static_cast<float>(highestCeilingAround(map_, in.cell)))
                pick = {in.cell, Surface::Top, in.face};
            return false;
        }
        constexpr float kNoMasonry = std::numeric_limits<float>::max();
        float masonry = intersectMasonry(climb, in, in.exit).value_or(kNoMasonry);
        if (in.isFirst && masonry == in.entry) masonry = kNoMasonry;  // The camera sees out of what it is in.
        const float mover = intersectMover(map_, ray, climb, in, std::min(masonry, in.exit)).value_or(0);
        if (mover > 0 && mover != masonry) {
            pick = {in.cell, Surface::Ceiling, intersect(map_, ray, in)->face};
            return false;
        }
        if (masonry != kNoMasonry) {
            pick = masonryPick(in, climb, masonry);
            return false;
        }
        const auto ceiling = static_cast<float>(in.tile.ceiling);
        if (!pick && climb.at(in.entry) < ceiling && climb.at(in.exit) >= ceiling) pick = {in.cell, Surface::Ceiling};
        return true;
    });
    return pick;
}

bool Perspective::sees(Point3 point) const {
    constexpr float kNearlyThere = 0.98F;
    const Climb<float> climb{height_, static_cast<float>(point.z) - height_};
    if (pointOf(point.position) == eye_) return true;
    bool isClear = true;
    trace(map_, Ray<float>{eye_, pointOf(point.position) - eye_}, [&](const Crossing<float>& in) {
        isClear = in.isFirst || !intersectMasonry(climb, in, std::min(in.exit, kNearlyThere));
        return isClear && in.exit < kNearlyThere;
    });
    return isClear;
}

std::vector<Point> Perspective::project(std::span<const Point3> corners) const {
    const auto depthOf = [&](const Point3& corner) { return dot(pointOf(corner.position) - eye_, ahead_); };
    const auto offsetOf = [&](const Point3& corner) {
        return Point{dot(pointOf(corner.position) - eye_, right_), height_ - static_cast<float>(corner.z)};
    };
    std::vector<Point> pixels;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point3& from = corners[index];
        const Point3& to = corners[(index + 1) % corners.size()];
        if (depthOf(from) >= kNearestDepth)
            pixels.push_back(vanishingPoint_ + offsetOf(from) * (focal_ / depthOf(from)));
        if ((depthOf(from) >= kNearestDepth) == (depthOf(to) >= kNearestDepth)) continue;
        const float share = (kNearestDepth - depthOf(from)) / (depthOf(to) - depthOf(from));
        const Point offset = offsetOf(from) + (offsetOf(to) - offsetOf(from)) * share;
        pixels.push_back(vanishingPoint_ + offset * (focal_ / kNearestDepth));
    }
    return pixels;
}

}  // namespace castellan::editor
