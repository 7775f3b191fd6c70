#include "engine/render/visibility.hpp"

namespace castellan {

Sightlines::Sightlines(const Scene& scene, const Camera& camera, Size view, const Kernels& kernels, Strip& strip)
    : scene_(scene),
      camera_(keptInside(camera, scene.map.tiles.size())),
      view_(view),
      horizon_(camera_, scene.map, view),
      projection_(camera_, view),
      kernels_(kernels),
      strip_(strip) {}

Fan<Fixed> Sightlines::cast(int first, int end, Fixed highest) const {
    const Fan<Fixed> fan(projection_, first);
    strip_.columns = columnsBefore(end - first);
    castStrip({scene_, kernels_, camera_.position, horizon_, std::min(highest, Horizon::kHighestEye)}, fan, strip_);
    return fan;
}

Rect Sightlines::cellsInView(Fixed highest) const {
    strip_.northWest = strip_.southEast = cellAt(camera_.position);
    for (int left = 0; left < view_.width; left += kStripWidth) cast(left, view_.width, highest);
    const Cell size = strip_.southEast - strip_.northWest + Cell{1, 1};
    return {strip_.northWest.x, strip_.northWest.y, size.x, size.y};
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
