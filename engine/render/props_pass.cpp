#include "engine/render/passes.hpp"

namespace castellan {

/// The layer does not know which prop a pixel is of, so a plane spares all if it continues the cell of any.
template <class Real>
void showProps(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, PropLayer& layer) {
    const auto hideBehind = [&](const Patch& patch, Gradient surface) {
        job.kernels.hideProps(layer.against(surface, patch.rows, patch.columns));
    };
    for (const WallPatch& wall : strip.walls.all()) hideBehind(wall, fan.inverseDepthsOn(wall.boundary));
    const float focal = fromRaw<float>(fan.focal());
    for (const PlanePatch& plane : strip.planes.all()) {
        const auto standsOnIt = [&](const Prop* prop) {
            return continues(plane, job.scene.map[cellAt(prop->position)]);
        };
        if (std::ranges::any_of(layer.props(), standsOnIt)) {
            hideBehind(plane, fan.inverseDepthsOn(plane.boundary));
            continue;
        }
        const float perRow = 1 / (static_cast<float>(job.horizon.eye - plane.height) * focal);
        hideBehind(plane, {fromRaw<float>(job.horizon.pixelsDownTo(0)) * perRow, 0, perRow});
    }
    layer.show(job.kernels, job.canvasOf(strip));
}

template void showProps(const FrameJob&, const Fan<float>&, const Strip&, PropLayer&);
template void showProps(const FrameJob&, const Fan<Fixed>&, const Strip&, PropLayer&);

}  // namespace castellan
