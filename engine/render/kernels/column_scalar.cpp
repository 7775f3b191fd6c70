#include <cstring>

#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

/// The job is a copy, since a byte store could alias the caller's.
template <bool kMasked, bool kShaded>
void drawPixels(const ColumnJob job) {
    for (int x = 0; x < job.width; ++x) {
        ColourIndex* out = job.out + x * job.pitch;
        std::uint32_t position = job.rows.start;
        for (int y = job.rows.first; y < job.rows.end; ++y, position += job.rows.step) {
            const std::uint32_t v = position >> kTexelBits;
            if (kMasked && job.opacity[v] == kClear) continue;
            out[y] = kShaded ? job.shades[job.texels[v]] : job.texels[v];
        }
    }
}

}  // namespace

void drawUntexturedStrip(UntexturedStripJob strip) {
    for (const WallColumn& wall : strip.walls) {
        std::memset(strip.out, strip.ceiling, wall.rows.first);
        drawColumn({strip.out, wall.rows, wall.texture->column(wall.u)});
        std::memset(strip.out + wall.rows.end, strip.floor, strip.height - wall.rows.end);
        strip.out += strip.pitch;
    }
}

void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out) {
    for (int i = 0; i < count; ++i) out[i] = shades[texels[i]];
}

void pickTexels(const ColourIndex* texels, const std::int16_t* indices, int count, ColourIndex* out) {
    for (int i = 0; i < count; ++i) out[i] = texels[indices[i]];
}

void drawColumn(const ColumnJob& job) {
    if (job.opacity != nullptr)
        return job.shades != nullptr ? drawPixels<true, true>(job) : drawPixels<true, false>(job);
    job.shades != nullptr ? drawPixels<false, true>(job) : drawPixels<false, false>(job);
}

}  // namespace castellan::scalar
