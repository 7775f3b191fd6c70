#include "engine/render/passes.hpp"

namespace castellan {

/// The layer does not know which prop a pixel is of, so a plane spares all if it continues the cell of any.
template <class Real>
void showProps(const FrameJob& job, const Fan<Real>& fan, const Strip& strip, PropLayer& layer) {
    const Rect area = layer.area();
    const ColumnSet covered = columnsFrom(area.x - strip.left, area.right() - strip.left);
    const auto showOver = [&](const Patch& patch, auto depthsIn) {
        forEachColumn(patch.columns & covered, [&](int column) {
            const RowRange rows = patch.rows[column];
            if (rows.first >= area.bottom() || rows.end <= area.y) return;
            layer.showInFront(depthsIn(column), strip.left + column, rows, job.kernels, job.frame);
        });
    };
    const auto showBeforeBoundary = [&](const Patch& patch) {
        showOver(patch, [&](int column) { return Depths::ofUpright(fan.depthOf(patch.boundary, column)); });
    };
    for (const WallPatch& wall : strip.walls.all()) showBeforeBoundary(wall);
    for (const Patch& sky : strip.sky.all()) showOver(sky, [](int /*column*/) { return Depths{}; });
    const float focal = fromRaw<float>(fan.focal());
    for (const PlanePatch& plane : strip.planes.all()) {
        const auto standsOnIt = [&](const Prop* prop) {
            return continues(plane, job.scene.map[cellAt(prop->position)]);
        };
        if (std::ranges::any_of(layer.props(), standsOnIt)) {
            showBeforeBoundary(plane);
            continue;
        }
        const float perRow = 1 / (static_cast<float>(job.horizon.eye - plane.height) * focal);
        const Depths depths{fromRaw<float>(job.horizon.pixelsDownTo(0)) * perRow, perRow};
        showOver(plane, [&](int /*column*/) { return depths; });
    }
}

template void showProps(const FrameJob&, const Fan<float>&, const Strip&, PropLayer&);
template void showProps(const FrameJob&, const Fan<Fixed>&, const Strip&, PropLayer&);

}  // namespace castellan
