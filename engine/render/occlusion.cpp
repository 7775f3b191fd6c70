// What the solid world hides of sprites and props.
#include "engine/render/passes.hpp"

namespace castellan {
namespace {

/// Such a plane hides nothing of what stands in the tile, before the end of its run.
bool continues(const PlaneColumn& plane, const Tile& tile) {
    return plane.kind == PlaneKind::Floor ? plane.height == tile.floor
                                          : plane.kind == PlaneKind::Ceiling && plane.height == tile.ceilingOrSky();
}

/// The layer does not know which prop a pixel is of, so a plane spares all if it continues the cell of any.
void hideBehindSolids(const FrameJob& job, const Strip& strip, int column, float focal, PropLayer& layer) {
    const auto hideBeyond = [&](Fixed depth, int first, int end) {
        if (depth < strip.hiddenFrom[column])
            layer.hideBehind(1 / static_cast<float>(std::max(depth, Fixed::fromRaw(1))), 0, strip.left + column, first,
                             end);
    };
    for (int rank = 0; rank < strip.walls.counts[column]; ++rank) {
        const WallColumn& wall = strip.walls.at(column, rank);
        hideBeyond(wall.depth, wall.rows.first, wall.rows.end);
    }
    for (int rank = 0; rank < strip.planes.counts[column]; ++rank) {
        const PlaneColumn& plane = strip.planes.at(column, rank);
        if (plane.kind == PlaneKind::Sky) continue;
        const auto standsOnIt = [&](const Prop* prop) {
            return continues(plane, job.scene.map[cellAt(prop->position)]);
        };
        if (std::ranges::any_of(layer.props(), standsOnIt)) {
            hideBeyond(plane.runEnd, plane.rows.first, plane.rows.end);
        } else {
            const float perRow = 1 / (static_cast<float>(job.horizon.eye - plane.height) * focal);
            layer.hideBehind(fromRaw<float>(job.horizon.pixelsDownTo(plane.rows.first)) * perRow, perRow,
                             strip.left + column, plane.rows.first, plane.rows.end);
        }
    }
}

}  // namespace

void clipBillboard(const FrameJob& job, const Strip& strip, int column, const Billboard& billboard, OpenRows& open) {
    open.reset({billboard.rows.first, billboard.rows.end});
    for (int rank = 0; rank < strip.walls.counts[column]; ++rank) {
        const WallColumn& wall = strip.walls.at(column, rank);
        if (wall.depth > billboard.depth) break;
        open.cover({wall.rows.first, wall.rows.end});
    }
    for (int rank = 0; rank < strip.planes.counts[column] && !open.empty(); ++rank) {
        const PlaneColumn& plane = strip.planes.at(column, rank);
        if (plane.kind == PlaneKind::Sky) continue;
        if (billboard.depth < plane.runEnd && continues(plane, *billboard.standsIn)) continue;
        const int asDeep = job.horizon.rowOf(plane.height, billboard.scale);
        open.cover(plane.kind == PlaneKind::Ceiling ? RowRange{plane.rows.first, std::min(plane.rows.end, asDeep)}
                                                    : RowRange{std::max(plane.rows.first, asDeep), plane.rows.end});
    }
}

void showProps(const FrameJob& job, const Strip& strip, PropLayer& layer) {
    const float focal = fromRaw<float>(focalLength(job.camera, job.view));
    for (int column = 0; column < strip.width; ++column) {
        hideBehindSolids(job, strip, column, focal, layer);
        layer.showNearerThan(strip.hiddenFrom[column], strip.left + column, 0, job.view.height, job.kernels, job.frame);
    }
}

}  // namespace castellan
