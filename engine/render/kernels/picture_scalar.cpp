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

void hideProps(const PropsJob& job) {
    job.forEachSpan([&](int column, RowRange rows, PropPixel* top) {
        if (job.isBehindAllProps(column, rows)) return;
        for (int row = rows.first; row < rows.end; ++row) {
            PropPixel& pixel = top[row - job.area.y];
            if (pixel <= PropsJob::limitOf(job.inverseDepth.at(column, row))) pixel = 0;
        }
    });
}

void showProps(const PropsJob& job, Canvas canvas) {
    job.forEachSpan([&, firstRow = job.area.y](int column, RowRange rows, const PropPixel* top) {
        if (job.isBeforeAllProps(column)) return;
        const PropPixel limit = PropsJob::limitOf(job.inverseDepth.at(column, 0));
        for (int row = rows.first; row < rows.end; ++row) {
            if (top[row - firstRow] > limit) canvas.column(column)[row] = static_cast<ColourIndex>(top[row - firstRow]);
        }
    });
}

}  // namespace castellan::scalar
