#include <cstring>

#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {

// Spans and pointers are copied, since a byte store could alias the job.

void drawWallColumn(const WallJob& job, int column) {
    const Span rows = job.spanOf(column);
    const ColourIndex* texels = job.texels + job.offsets[column];
    ColourIndex* out = job.canvas.column(column);
    if (job.opacity == nullptr) {
        for (int y = rows.first; y < rows.end; ++y) out[y] = texels[rows.texelAt(y)];
        return;
    }
    const std::uint8_t* opacity = job.opacity + job.offsets[column];
    for (int y = rows.first; y < rows.end; ++y) {
        if (opacity[rows.texelAt(y)] != kClear) out[y] = texels[rows.texelAt(y)];
    }
}

void drawWall(const WallJob& job) {
    forEachColumn(job.columns, [&](int column) { drawWallColumn(job, column); });
}

void drawBackdrop(Canvas canvas, ColumnSet columns, Backdrop backdrop) {
    forEachColumn(columns, [&](int column) {
        std::memset(canvas.column(column), backdrop.ceiling, backdrop.horizon);
        std::memset(canvas.column(column) + backdrop.horizon, backdrop.floor, backdrop.height - backdrop.horizon);
    });
}

void drawWallOnBackdrop(const WallJob& job, Backdrop backdrop) {
    drawBackdrop(job.canvas, job.columns, backdrop);
    drawWall(job);
}

}  // namespace castellan::scalar
