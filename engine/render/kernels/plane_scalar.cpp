#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// A fraction of a cell, as `bits` bits.
int within(std::uint32_t coordinate, int bits) {
    return static_cast<int>(coordinate << (32 - kPlaneBits) >> (32 - bits));
}

int middleOfTexel(std::uint32_t coordinate) {
    return (2 * within(coordinate, Planes::kSideBits) + 1) * kHalfTexelOfLight;
}

ColourIndex sample(const ImageView& image, std::uint32_t x, std::uint32_t y) {
    return image[{within(x, 18) * image.width >> 18, within(y, 18) * image.height >> 18}];
}

/// The floor's colour in the low byte, and the ceiling's in the next.
int pairAt(const PlaneJob& job, int column, int row) {
    const PlaneRows& rows = *job.rows;
    const std::uint32_t x = rows.x.at(row, job.left) + rows.x.perColumn[row] * column;
    const std::uint32_t y = rows.y.at(row, job.left) + rows.y.perColumn[row] * column;
    const Cell cell{std::clamp(static_cast<int>(x) >> kPlaneBits, 0, job.planes->ofCell.width() - 1),
                    std::clamp(static_cast<int>(y) >> kPlaneBits, 0, job.planes->ofCell.height() - 1)};
    const int light = job.evenLight
                          ? *job.evenLight
                          : lightWithin(job.lights->cornersAt(cell, job.z), middleOfTexel(x), middleOfTexel(y));
    const int shade = shadeOf(light, {rows.visibility[row], rows.bias[row]});
    const int index = job.planes->ofCell[cell];
    if (index < job.planes->bakedCount) {
        const int texel = within(x, Planes::kSideBits) * Planes::kSide + within(y, Planes::kSideBits);
        return job.planes->baked[index * Planes::kBakedEntries + shade * Planes::kShadeEntries + texel];
    }
    const PlanePair& pair = job.planes->all[index];
    const ColourIndex* shades = job.shades->row(shade);
    return shades[sample(job.textures[pair.floorTexture], x, y)] |
           shades[sample(job.textures[pair.ceilingTexture], x, y)] << 8;
}

}  // namespace

void drawPlanes(const PlaneJob& job) {
    for (int column = 0; column < job.width; ++column) {
        ColourIndex* out = job.out + std::ptrdiff_t{column} * job.pitch;
        if (const PlaneOutline* outline = job.ceiling.outline) {
            for (int y = outline->first[column]; y < outline->end[column]; ++y)
                out[y] = static_cast<ColourIndex>(pairAt(job, column, y + job.ceiling.shift) >> 8);
        }
        if (const PlaneOutline* outline = job.floor.outline) {
            for (int y = outline->first[column]; y < outline->end[column]; ++y)
                out[y] = static_cast<ColourIndex>(pairAt(job, column, job.height - 1 - y + job.floor.shift));
        }
    }
}

}  // namespace castellan::scalar
