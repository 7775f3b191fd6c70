#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// A fraction of a cell, as `bits` bits.
int within(std::uint32_t coordinate, int bits) {
    return static_cast<int>(coordinate << (32 - kPlaneBits) >> (32 - bits));
}

/// Row by row, as a row stays in one cell for many pixels.
void drawSide(const PlaneJob job, const PlaneOutline outline, int PlanePair::*side, int firstRow, int rowStep) {
    const PlaneRows& rows = *job.rows;
    const ColourIndex* shades = job.shades->row(0);
    for (int entry = job.firstEntry; entry < job.endEntry; ++entry) {
        const int row = firstRow + entry * rowStep;
        const Vec2<std::uint32_t> atLeft{rows.x.at(entry, job.left), rows.y.at(entry, job.left)};
        const Vec2<std::uint32_t> step{rows.x.perColumn[entry], rows.y.perColumn[entry]};
        const int visibility = rows.visibility[entry];
        const int bias = rows.bias[entry];
        Vec2<std::uint32_t> known{~0U, ~0U};
        CellLight light(0);
        ImageView image;
        for (int column = 0; column < job.width; ++column) {
            if (row < outline.first[column] || row >= outline.end[column]) continue;
            const std::uint32_t x = atLeft.x + step.x * column;
            const std::uint32_t y = atLeft.y + step.y * column;
            if (x >> kPlaneBits != known.x || y >> kPlaneBits != known.y) {
                known = {x >> kPlaneBits, y >> kPlaneBits};
                const Cell cell = job.cellOf(x >> kFineBits, y >> kFineBits);
                light = job.lightOf(cell);
                image = job.textures[job.planes->all[job.planes->ofCell[cell]].*side];
            }
            const int shade =
                light.shadeAt({within(x, Planes::kSideBits), within(y, Planes::kSideBits)}, visibility, bias);
            const ColourIndex texel = image[{within(x, 18) * image.width >> 18, within(y, 18) * image.height >> 18}];
            job.out[std::ptrdiff_t{column} * job.pitch + row] = shades[shade * kPaletteSize + texel];
        }
    }
}

}  // namespace

void drawPlanes(const PlaneJob& job) {
    if (job.ceiling.outline != nullptr)
        drawSide(job, *job.ceiling.outline, &PlanePair::ceilingTexture, -job.ceiling.shift, 1);
    if (job.floor.outline != nullptr)
        drawSide(job, *job.floor.outline, &PlanePair::floorTexture, job.height - 1 + job.floor.shift, -1);
}

}  // namespace castellan::scalar
