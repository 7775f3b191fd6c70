#include "engine/render/column_painter.hpp"

namespace castellan {
namespace {

void resize(PlaneAxis& axis, int rowCount) {
    for (auto* values : {&axis.atLeft, &axis.perColumn, &axis.perColumnLow}) values->resize(rowCount);
}

void setRow(PlaneAxis& axis, int row, Fixed64 atLeft, Fixed64 perColumn) {
    constexpr int kDropped = kFixed64Bits - kPlaneBits;
    axis.atLeft[row] = static_cast<std::uint32_t>((atLeft + (1 << (kDropped - 1))) >> kDropped);
    axis.perColumn[row] = static_cast<std::uint32_t>(perColumn >> (kDropped + 16));
    axis.perColumnLow[row] = static_cast<std::uint16_t>(perColumn >> kDropped);
}

/// Behind all of the ceiling, which then leaves gaps for it.
template <class Real>
void drawSky(const FrameJob& job, const Projection<Real>& projection, const Strip& strip, int rowCount) {
    const ImageView& sky = job.scene.textures[job.scene.skyTexture];
    // It is one focal length high, unless the frame shows more than that.
    const std::int64_t pixelsHigh =
        std::max(focalLength(job.camera, job.view), std::int64_t{job.view.height / 2 + 1} * Fixed::kOne);
    const std::int64_t horizon = std::int64_t{sky.height} << kTexelBits;
    const std::int64_t step = std::max<std::int64_t>(horizon * Fixed::kOne / pixelsHigh, 2);
    const auto start = static_cast<std::uint32_t>(horizon - (job.view.height - 1) * step / 2);
    std::array<int, kStripWidth> us;
    for (int i = 0; i < strip.width; ++i) {
        const Vec2<Real> direction = projection.ray(strip.left + i).direction;
        const Angle bearing = Angle::toward(toPosition(direction));
        us[i] = static_cast<int>(bearing.raw >> 16) * sky.width >> 16;
    }
    const Span rows{0, rowCount, start, static_cast<std::uint32_t>(step)};
    for (int i = 0; i < strip.width; ++i) {
        ColourIndex* out = job.frame.column(strip.left + i);
        if (i > 0 && us[i] == us[i - 1]) {
            std::copy_n(out - job.frame.pitch(), rowCount, out);
        } else {
            job.kernels.drawWall({out, rows, sky.column(us[i])});
        }
    }
}

}  // namespace

bool hasUntexturedPlanes(const Scene& scene) {
    return scene.lights.flat && scene.planes.untextured;
}

template <class Real>
void preparePlaneRows(const FrameJob& job, const Projection<Real>& projection, PlaneRows& rows) {
    const int rowCount = job.view.height / 2;
    resize(rows.x, rowCount);
    resize(rows.y, rowCount);
    for (auto* values : {&rows.visibility, &rows.bias}) values->resize(rowCount);

    for (int row = 0; row < rowCount; ++row) {
        const int halfPixels = job.view.height - 1 - 2 * row;
        const FloorRow floor = projection.floorRow(halfPixels);
        setRow(rows.x, row, floor.atLeft.x, floor.perColumn.x);
        setRow(rows.y, row, floor.atLeft.y, floor.perColumn.y);
        const Fog fog = job.scene.lights.fogAt(floor.depth);
        rows.visibility[row] = fog.visibility;
        rows.bias[row] = fog.bias;
    }
}

template <class Real>
void drawTexturedPlanes(const FrameJob& job, const Projection<Real>& projection, const PlaneRows& rows,
                        const Strip& strip) {
    std::array<int, kStripWidth> wallTops{};
    for (int i = 0; i < strip.width; ++i) wallTops[i] = strip.walls[i].rows.first;
    if (job.scene.planes.hasSky) drawSky(job, projection, strip, *std::max_element(wallTops.begin(), wallTops.end()));
    const Scene& scene = job.scene;
    job.kernels.drawPlanes({job.frame.column(strip.left), job.frame.pitch(), job.view.height, strip.left, strip.width,
                            wallTops.data(), &rows, &scene.planes, &scene.lights, scene.textures.data(), scene.shades});
}

void drawWalls(const FrameJob& job, const Strip& strip) {
    ColumnPainter painter(job);
    for (int i = 0; i < strip.width; ++i) job.kernels.drawWall(painter.columnJob(strip.left + i, strip.walls[i]));
}

void drawUntexturedStrip(const FrameJob& job, const Strip& strip) {
    const PlanePair& pair = job.scene.planes.all.front();
    const auto colourOf = [&](int texture) { return *job.scene.textures[texture].texels; };
    job.kernels.drawUntexturedStrip({job.frame.column(strip.left), job.frame.pitch(), job.view.height,
                                     std::span(strip.walls).first(strip.width), colourOf(pair.ceilingTexture),
                                     colourOf(pair.floorTexture)});
}

template void preparePlaneRows(const FrameJob&, const Projection<float>&, PlaneRows&);
template void preparePlaneRows(const FrameJob&, const Projection<Fixed>&, PlaneRows&);
template void drawTexturedPlanes(const FrameJob&, const Projection<float>&, const PlaneRows&, const Strip&);
template void drawTexturedPlanes(const FrameJob&, const Projection<Fixed>&, const PlaneRows&, const Strip&);

}  // namespace castellan
