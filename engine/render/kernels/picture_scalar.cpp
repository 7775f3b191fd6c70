#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {

// These copy what they need from the job, since a byte store could alias it.

void drawSprite(const SpriteJob& job) {
    forEachColumn(job.columns, [&, image = job.image, down = job.down, shades = job.shades](int column) {
        const int u = job.us[column];
        const auto [first, end] = (*job.shown)[column];
        ColourIndex* out = job.canvas.column(column);
        for (int y = first; y < end; ++y) {
            const Pixel texel{u, down.texelAt(y)};
            if (image.isOpaque(texel)) out[y] = shades[image[texel]];
        }
    });
}

void drawSky(const SkyJob& job) {
    forEachColumn(job.columns, [&, texelRows = job.rows->texels.data()](int column) {
        const ColourIndex* texels = job.image.column(job.us[column]);
        const auto [first, end] = (*job.shown)[column];
        ColourIndex* out = job.canvas.column(column);
        for (int y = first; y < end; ++y) out[y] = texels[texelRows[y]];
    });
}

void showProps(const PropsJob& job) {
    const auto [pixels, out, rows, inverseDepth, perRow] = job;
    for (int row = rows.first; row < rows.end; ++row) {
        if (pixels[row] > std::max(propPixel(inverseDepth + perRow * static_cast<float>(row), 255), 0)) {
            out[row] = static_cast<ColourIndex>(pixels[row]);
        } else {
            pixels[row] = 0;
        }
    }
}

}  // namespace castellan::scalar
