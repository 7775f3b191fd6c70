#include "engine/render/visibility.hpp"

namespace castellan {

Sightlines::Sightlines(const Scene& scene, const Camera& camera, Size view, bool simd, Strip& strip)
    : scene_(scene),
      camera_(keptInside(camera, scene.map.tiles.size())),
      view_(view),
      horizon_(camera_, scene.map, view),
      projection_(camera_, view),
      kernels_(chooseKernels(simd)),
      strip_(strip) {}

Fan<Fixed> Sightlines::cast(int first, int end, Fixed highest) const {
    const Fan<Fixed> fan(projection_, first);
    strip_.columns = columnsBefore(end - first);
    castStrip({scene_, kernels_, camera_.position, horizon_, std::min(highest, Horizon::kHighestEye)}, fan, strip_);
    return fan;
}

Rect Sightlines::cellsInView(Fixed highest) const {
    Cell northWest = cellAt(camera_.position);
    Cell southEast = northWest;
    for (int left = 0; left < view_.width; left += kStripWidth) {
        cast(left, view_.width, highest);
        northWest = {std::min(northWest.x, strip_.northWest.x), std::min(northWest.y, strip_.northWest.y)};
        southEast = {std::max(southEast.x, strip_.southEast.x), std::max(southEast.y, strip_.southEast.y)};
    }
    return {northWest.x, northWest.y, southEast.x - northWest.x + 1, southEast.y - northWest.y + 1};
}

bool Sightlines::seesBeyond(Fixed depth, int first, int end, Fixed highest) const {
    for (int left = first; left < end; left += kStripWidth) {
        const Fan<Fixed> fan = cast(left, end, highest);
        const auto isBeyond = [&](const Patch& patch) {
            return (patch.columns & ~fan.meetingBefore(patch.boundary, depth)) != 0;
        };
        if (std::ranges::any_of(strip_.walls.all(), isBeyond) || std::ranges::any_of(strip_.planes.all(), isBeyond) ||
            std::ranges::any_of(strip_.sky.all(), isBeyond))
            return true;
    }
    return false;
}

}  // namespace castellan
