#include "engine/render/column_painter.hpp"

namespace castellan {

void SkyPainter::beginFrame(int viewHeight) {
    texelRows_.clear();
    texelRows_.reserve(viewHeight);
}

/// A texel of sky is many columns wide, so most columns are a copy of the one before.
template <class Real>
void SkyPainter::draw(const FrameJob& job, const Projection<Real>& projection, const Strip& strip) {
    if (!strip.anySky) return;
    const Scene& scene = job.scene;
    const ImageView black{scene.shades->row(0), nullptr, 1, 1, 1};
    const ImageView& image = scene.skyTexture < 0 ? black : scene.textures[scene.skyTexture];
    const SkyProjection sky(job.camera, job.view, image.size());
    for (int y = static_cast<int>(texelRows_.size()); y < job.view.height; ++y)
        texelRows_.push_back(static_cast<std::int16_t>(sky.rowAt(y)));

    std::array<ColourIndex, kLargestFrame.height> painted;
    int paintedU = -1;
    RowRange paintedRows{};
    const auto paint = [&](const ColourIndex* texels, int first, int end) {
        if (first < end) job.kernels.pickTexels(texels, &texelRows_[first], end - first, &painted[first]);
    };
    for (int column = 0; column < strip.width; ++column) {
        for (int rank = 0; rank < strip.planes.counts[column]; ++rank) {
            const PlaneColumn& plane = strip.planes.at(column, rank);
            if (plane.kind != PlaneKind::Sky) continue;
            const auto [first, end] = plane.rows;
            const int u = sky.columnToward(toPosition(projection.ray(strip.left + column).direction));
            if (std::exchange(paintedU, u) != u) paintedRows = {first, first};
            paint(image.column(u), first, paintedRows.first);
            paint(image.column(u), paintedRows.end, end);
            paintedRows = {std::min(first, paintedRows.first), std::max(end, paintedRows.end)};
            std::copy_n(&painted[first], end - first, job.frame.column(strip.left + column) + first);
        }
    }
}

template void SkyPainter::draw(const FrameJob&, const Projection<float>&, const Strip&);
template void SkyPainter::draw(const FrameJob&, const Projection<Fixed>&, const Strip&);

/// Rank by rank, since neighbours of one rank are likely to show the same texels.
[[gnu::flatten]] void drawWalls(const FrameJob& job, const Strip& strip) {
    ColumnPainter painter(job);
    const auto& counts = strip.walls.counts;
    const int ranks = *std::max_element(counts.begin(), counts.begin() + strip.width);
    for (int rank = 0; rank < ranks; ++rank) {
        for (int column = 0; column < strip.width; ++column) {
            if (rank < counts[column]) painter.drawWall(strip.left + column, strip.walls.at(column, rank));
        }
    }
}

bool drawUntexturedRooms(const FrameJob& job, const Strip& strip) {
    const PlanePair& pair = job.scene.planes.all.front();
    const auto colourOf = [&](int texture) { return *job.scene.textures[texture].texels; };
    for (int first = 0; first < strip.width; ++first) {
        const int count = std::countr_one(strip.rooms >> first);
        job.kernels.drawUntexturedStrip({job.frame.column(strip.left + first), job.frame.pitch(), job.view.height,
                                         std::span(&strip.walls.at(first, 0), count), colourOf(pair.ceilingTexture),
                                         colourOf(pair.floorTexture)});
        first += count;
    }
    return strip.rooms == columnsFrom(0, strip.width);
}

}  // namespace castellan
