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

}  // namespace

bool hasPlainDecks(const Scene& scene) {
    return scene.lights.flat && scene.decks.plain;
}

template <class Real>
void prepareDeckRows(const FrameJob& job, const Lens<Real>& lens, DeckRows& rows) {
    const int rowCount = job.view.height / 2;
    resize(rows.x, rowCount);
    resize(rows.y, rowCount);
    for (auto* values : {&rows.clearness, &rows.glow, &rows.skyHeight}) values->resize(rowCount);

    // The sky is one focal length high, unless the frame shows more than that.
    const std::int64_t skyPixels =
        std::max(focalLength(job.camera, job.view), std::int64_t{rowCount + 1} * Fixed::kOne);
    const std::int64_t skyPerHalfPixel = (std::int64_t{1} << 47) / skyPixels;
    for (int row = 0; row < rowCount; ++row) {
        const int halfPixels = job.view.height - 1 - 2 * row;
        const FloorRow floor = lens.floorRow(halfPixels);
        setRow(rows.x, row, floor.atLeft.x, floor.perColumn.x);
        setRow(rows.y, row, floor.atLeft.y, floor.perColumn.y);
        const Haze haze = job.scene.lights.hazeAt(floor.depth);
        rows.clearness[row] = haze.clearness;
        rows.glow[row] = haze.glow;
        rows.skyHeight[row] = 65535 - static_cast<int>(halfPixels * skyPerHalfPixel >> 16);
    }
}

template <class Real>
void drawTexturedDecks(const FrameJob& job, const Lens<Real>& lens, const DeckRows& rows, const Strip& strip) {
    std::array<int, kStripWidth> wallTops{};
    std::array<int, kStripWidth> skyBearings{};
    for (int i = 0; i < strip.width; ++i) wallTops[i] = strip.walls[i].rows.first;
    for (int i = 0; i < strip.width && job.scene.decks.hasSky; ++i) {
        const Vec2<Real> direction = lens.ray(strip.left + i).direction;
        skyBearings[i] = static_cast<int>(Angle::toward({toFixed(direction.x), toFixed(direction.y)}).raw >> 16);
    }
    job.kernels.drawDecks({&job.scene, &job.textures, &rows, &job.frame, job.view.height, strip.left, strip.width,
                           wallTops.data(), skyBearings.data()});
}

void drawWalls(const FrameJob& job, const Strip& strip) {
    const bool fill = hasPlainDecks(job.scene);
    const Deck& deck = job.scene.decks.all.front();
    const auto colourOf = [&](int texture) { return fill ? *job.textures[texture].texels : ColourIndex{}; };
    const PlainDeck plain{job.view.height, colourOf(deck.ceilingTexture), colourOf(deck.floorTexture)};
    ColumnPainter painter(job);
    for (int i = 0; i < strip.width; ++i) {
        const ColumnJob column = painter.columnJob(strip.left + i, strip.walls[i]);
        fill ? job.kernels.drawWallAndPlainDeck(column, plain) : job.kernels.drawWall(column);
    }
}

template void prepareDeckRows(const FrameJob&, const Lens<float>&, DeckRows&);
template void prepareDeckRows(const FrameJob&, const Lens<Fixed>&, DeckRows&);
template void drawTexturedDecks(const FrameJob&, const Lens<float>&, const DeckRows&, const Strip&);
template void drawTexturedDecks(const FrameJob&, const Lens<Fixed>&, const DeckRows&, const Strip&);

}  // namespace castellan
