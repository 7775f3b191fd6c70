#include <cstring>

#include "engine/render/kernels/twins.hpp"

namespace castellan::scalar {

void fillColumn(ColourIndex* column, int top, int bottom, int height, ColourIndex ceiling, ColourIndex floor) {
    std::memset(column, ceiling, top);
    std::memset(column + bottom, floor, height - bottom);
}

void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out) {
    for (int i = 0; i < count; ++i) out[i] = shades[texels[i]];
}

void drawColumn(const ColumnJob& job) {
    const ColumnJob local = job;  // A byte store could alias the job, and force it to be read again for each pixel.
    for (int x = 0; x < local.width; ++x) {
        ColourIndex* out = local.out + x * local.pitch;
        std::uint32_t position = local.rows.start;
        for (int y = local.rows.first; y < local.rows.end; ++y, position += local.rows.step) {
            const std::uint32_t v = position >> kTexelBits;
            if (local.opacity != nullptr && local.opacity[v] == kClear) continue;
            out[y] = local.shades != nullptr ? local.shades[local.texels[v]] : local.texels[v];
        }
    }
}

}  // namespace castellan::scalar
