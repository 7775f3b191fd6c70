#include "engine/render/kernels/twins.hpp"

namespace castellan::scalar {
namespace {

/// A fraction of a cell, as `bits` bits.
int within(std::uint32_t coordinate, int bits) {
    return static_cast<int>(coordinate << (32 - kDeckBits) >> (32 - bits));
}

int middleOfTexel(std::uint32_t coordinate) {
    return (2 * within(coordinate, Decks::kSideBits) + 1) * kHalfTexelOfLight;
}

ColourIndex sample(const ImageView& image, std::uint32_t x, std::uint32_t y) {
    return image[{within(x, 18) * image.width >> 18, within(y, 18) * image.height >> 18}];
}

void drawPixelPair(const DeckJob& job, int column, int row) {
    const Scene& scene = *job.scene;
    const DeckRows& rows = *job.rows;
    const std::uint32_t x = rows.x.at(row, job.left) + rows.x.perColumn[row] * column;
    const std::uint32_t y = rows.y.at(row, job.left) + rows.y.perColumn[row] * column;
    const Cell cell{std::clamp(static_cast<int>(x) >> kDeckBits, 0, scene.decks.ofCell.width() - 1),
                    std::clamp(static_cast<int>(y) >> kDeckBits, 0, scene.decks.ofCell.height() - 1)};
    const int light = lightWithin(scene.lights.cells[cell], middleOfTexel(x), middleOfTexel(y));
    const int shade = shadeOf(light, {rows.clearness[row], rows.glow[row]});
    const int index = scene.decks.ofCell[cell];
    const Deck& deck = scene.decks.all[index];

    ColourIndex floor = 0;
    ColourIndex ceiling = 0;
    if (index < scene.decks.bakedCount) {
        const int texel = within(x, Decks::kSideBits) * Decks::kSide + within(y, Decks::kSideBits);
        const int pair = scene.decks.baked[index * Decks::kBakedEntries + shade * Decks::kShadeEntries + texel];
        floor = static_cast<ColourIndex>(pair);
        ceiling = static_cast<ColourIndex>(pair >> 8);
    } else {
        const ColourIndex* shades = scene.shades->row(shade);
        floor = shades[sample((*job.textures)[deck.floorTexture], x, y)];
        ceiling = shades[sample((*job.textures)[deck.ceilingTexture], x, y)];
    }
    ColourIndex* out = job.frame->column(job.left + column);
    out[job.height - 1 - row] = floor;
    if (!deck.openToSky) out[row] = ceiling;
}

}  // namespace

void drawDecks(const DeckJob& job) {
    for (int column = 0; column < job.width; ++column) {
        for (int row = 0; row < job.wallTops[column]; ++row) drawPixelPair(job, column, row);
    }
}

}  // namespace castellan::scalar
