#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// A fraction of a cell, as `bits` bits.
int within(std::uint32_t coordinate, int bits) {
    return static_cast<int>(coordinate << (32 - kPlaneBits) >> (32 - bits));
}

ColourIndex colourAt(const PlaneJob& job, int PlanePair::*side, int column, int row) {
    const PlaneRows& rows = *job.rows;
    const std::uint32_t x = rows.x.at(row, job.left) + rows.x.perColumn[row] * column;
    const std::uint32_t y = rows.y.at(row, job.left) + rows.y.perColumn[row] * column;
    const Cell cell = job.cellOf(x >> kFineBits, y >> kFineBits);
    const Pixel texel{within(x, Planes::kSideBits), within(y, Planes::kSideBits)};
    const int shade = job.lightOf(cell).shadeAt(texel, rows.visibility[row], rows.bias[row]);
    const ImageView& image = job.textures[job.planes->all[job.planes->ofCell[cell]].*side];
    return job.shades->row(shade)[image[{within(x, 18) * image.width >> 18, within(y, 18) * image.height >> 18}]];
}

}  // namespace

void drawPlanes(const PlaneJob& job) {
    for (int column = 0; column < job.width; ++column) {
        ColourIndex* out = job.out + std::ptrdiff_t{column} * job.pitch;
        if (const PlaneOutline* outline = job.ceiling.outline) {
            for (int y = outline->first[column]; y < outline->end[column]; ++y)
                out[y] = colourAt(job, &PlanePair::ceilingTexture, column, y + job.ceiling.shift);
        }
        if (const PlaneOutline* outline = job.floor.outline) {
            for (int y = outline->first[column]; y < outline->end[column]; ++y)
                out[y] = colourAt(job, &PlanePair::floorTexture, column, job.height - 1 - y + job.floor.shift);
        }
    }
}

}  // namespace castellan::scalar
