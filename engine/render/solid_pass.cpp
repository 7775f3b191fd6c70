#include "engine/render/solid_pass.hpp"

#include "engine/render/column_painter.hpp"

namespace castellan {
namespace {

void resize(DeckAxis& axis, int rowCount) {
    for (auto* values : {&axis.atLeft, &axis.perColumn, &axis.perColumnFine}) values->resize(rowCount);
}

void setRow(DeckAxis& axis, int row, Fine atLeft, Fine perColumn) {
    constexpr int kDropped = kFineBits - kDeckBits;
    axis.atLeft[row] = static_cast<std::uint32_t>((atLeft + (1 << (kDropped - 1))) >> kDropped);
    axis.perColumn[row] = static_cast<std::uint32_t>(perColumn >> (kDropped + 16));
    axis.perColumnFine[row] = static_cast<std::uint16_t>(perColumn >> kDropped);
}

/// Behind all of the ceiling, which then leaves gaps for it.
template <class Real>
void drawSky(const FrameJob& job, const Lens<Real>& lens, const Strip& strip, int rowCount) {
    const ImageView& sky = job.textures[job.scene.skyTexture];
    // It is one focal length high, unless the frame shows more than that.
    const std::int64_t pixelsHigh =
        std::max(focalLength(job.camera, job.view), std::int64_t{job.view.height / 2 + 1} * Fixed::kOne);
    const std::int64_t horizon = std::int64_t{sky.height} << kTexelBits;
    const std::int64_t step = std::max<std::int64_t>(horizon * Fixed::kOne / pixelsHigh, 2);
    const auto start = static_cast<std::uint32_t>(horizon - (job.view.height - 1) * step / 2);
    std::array<int, kStripWidth> us;
    for (int i = 0; i < strip.width; ++i) {
        const Vec2<Real> direction = lens.ray(strip.left + i).direction;
        const Angle bearing = Angle::toward({toFixed(direction.x), toFixed(direction.y)});
        us[i] = static_cast<int>(bearing.raw >> 16) * sky.width >> 16;
    }
    const Stretch rows{0, rowCount, start, static_cast<std::uint32_t>(step)};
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

bool hasPlainDecks(const Scene& scene) {
    return scene.lights.flat && scene.decks.plain;
}

template <class Real>
void prepareDeckRows(const FrameJob& job, const Lens<Real>& lens, DeckRows& rows) {
    const int rowCount = job.view.height / 2;
    resize(rows.x, rowCount);
    resize(rows.y, rowCount);
    for (auto* values : {&rows.clearness, &rows.glow}) values->resize(rowCount);

    for (int row = 0; row < rowCount; ++row) {
        const int halfPixels = job.view.height - 1 - 2 * row;
        const FloorRow floor = lens.floorRow(halfPixels);
        setRow(rows.x, row, floor.atLeft.x, floor.perColumn.x);
        setRow(rows.y, row, floor.atLeft.y, floor.perColumn.y);
        const Haze haze = job.scene.lights.hazeAt(floor.depth);
        rows.clearness[row] = haze.clearness;
        rows.glow[row] = haze.glow;
    }
}

template <class Real>
void drawTexturedDecks(const FrameJob& job, const Lens<Real>& lens, const DeckRows& rows, const Strip& strip) {
    std::array<int, kStripWidth> wallTops{};
    for (int i = 0; i < strip.width; ++i) wallTops[i] = strip.walls[i].rows.first;
    if (job.scene.decks.hasSky) drawSky(job, lens, strip, *std::max_element(wallTops.begin(), wallTops.end()));
    job.kernels.drawDecks(
        {&job.scene, &job.textures, &rows, &job.frame, job.view.height, strip.left, strip.width, wallTops.data()});
}

void drawWalls(const FrameJob& job, const Strip& strip) {
    ColumnPainter painter(job);
    for (int i = 0; i < strip.width; ++i) job.kernels.drawWall(painter.columnJob(strip.left + i, strip.walls[i]));
}

void drawPlainStrip(const FrameJob& job, const Strip& strip) {
    const Deck& deck = job.scene.decks.all.front();
    const auto colourOf = [&](int texture) { return *job.textures[texture].texels; };
    job.kernels.drawPlainStrip({job.frame.column(strip.left), job.frame.pitch(), job.view.height,
                                std::span(strip.walls).first(strip.width), colourOf(deck.ceilingTexture),
                                colourOf(deck.floorTexture)});
}

template void prepareDeckRows(const FrameJob&, const Lens<float>&, DeckRows&);
template void prepareDeckRows(const FrameJob&, const Lens<Fixed>&, DeckRows&);
template void drawTexturedDecks(const FrameJob&, const Lens<float>&, const DeckRows&, const Strip&);
template void drawTexturedDecks(const FrameJob&, const Lens<Fixed>&, const DeckRows&, const Strip&);

}  // namespace castellan
