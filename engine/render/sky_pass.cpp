#include "engine/render/passes.hpp"

namespace castellan {

void SkyPainter::beginFrame(Size view) {
    const int rowCount = view.height + Framebuffer::kAlignment;
    projection_.reset();
    rows_.texels.clear();
    rows_.texels.reserve(rowCount);
    rows_.offsets.resize(rowCount);
    rows_.leastOfRun.resize(rowCount / SkyRows::kRun);
    bearings_.reserve(view.width);
}

void SkyPainter::measureBearings(std::int64_t focal, int width) {
    if (std::exchange(focal_, focal) == focal && std::ssize(bearings_) == width) return;
    bearings_.clear();
    for (int x = 0; x < width; ++x)
        bearings_.push_back(Angle::toward({Fixed::saturated(focal / 2), Fixed::ratio(2 * x + 1 - width, 4)}));
}

void SkyPainter::measureRows(const SkyProjection& sky, int height) {
    for (int y = 0; y < height || y % Framebuffer::kAlignment != 0; ++y) rows_.texels.push_back(sky.rowAt(y));
    rows_.lastOffset = 0;
    for (int first = 0; first < std::ssize(rows_.texels); first += SkyRows::kRun) {
        const auto [least, most] = std::ranges::minmax(std::span(rows_.texels).subspan(first, SkyRows::kRun));
        rows_.leastOfRun[first / SkyRows::kRun] = least;
        rows_.lastOffset = std::max(rows_.lastOffset, most - least);
        for (int y = first; y < first + SkyRows::kRun; ++y)
            rows_.offsets[y] = static_cast<std::uint8_t>(rows_.texels[y] - least);
    }
}

void SkyPainter::draw(const FrameJob& job, const Strip& strip) {
    const Scene& scene = job.scene;
    const ImageView black{scene.shades->row(0), nullptr, 1, 1, 1};
    const ImageView& image = scene.skyTexture < 0 ? black : scene.textures[scene.skyTexture];
    if (!projection_) {
        projection_.emplace(job.camera, job.view, image.size());
        measureBearings(focalLength(job.camera, job.view), job.view.width);
        measureRows(*projection_, job.view.height);
    }
    SkyJob sky{{job.canvasOf(strip), 0, nullptr, image}, &rows_};
    forEachColumn(strip.columns, [&](int column) {
        sky.us[column] = projection_->columnToward(job.camera.angle + bearings_[strip.left + column]);
    });
    for (const Patch& patch : strip.sky.all()) {
        sky.columns = patch.columns;
        sky.shown = &patch.rows;
        job.kernels.drawSky(sky);
    }
}

}  // namespace castellan
