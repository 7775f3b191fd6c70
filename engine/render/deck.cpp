#include "engine/render/deck.hpp"

#include <numeric>

namespace castellan {
namespace {

constexpr int kTexels = Decks::kShadeEntries;

void bake(ImageView floor, ImageView ceiling, const ShadeTable& shades, std::uint16_t* out) {
    std::array<ColourIndex, kTexels> below{};
    std::array<ColourIndex, kTexels> above{};
    for (int texel = 0; texel < kTexels; ++texel) {
        const auto sample = [x = texel / Decks::kSide, y = texel % Decks::kSide](ImageView image) {
            return image[{x * image.width / Decks::kSide, y * image.height / Decks::kSide}];
        };
        below[texel] = sample(floor);
        above[texel] = sample(ceiling);
    }
    for (int shade = 0; shade < kShadeCount; ++shade) {
        const ColourIndex* row = shades.row(shade);
        for (int texel = 0; texel < kTexels; ++texel)
            *out++ = static_cast<std::uint16_t>(row[below[texel]] | row[above[texel]] << 8);
    }
}

std::vector<int> commonestFirst(const Decks& decks) {
    std::vector<int> cellCounts(decks.all.size());
    for (const int deck : decks.ofCell.values()) ++cellCounts[deck];
    std::vector<int> order(decks.all.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return cellCounts[a] > cellCounts[b]; });
    return order;
}

void renumber(Decks& decks, const std::vector<int>& order) {
    std::vector<Deck> sorted;
    std::vector<int> newNumbers(order.size());
    for (const int old : order) {
        newNumbers[old] = static_cast<int>(sorted.size());
        sorted.push_back(decks.all[old]);
    }
    decks.all = std::move(sorted);
    for (std::int32_t& deck : decks.ofCell.values()) deck = newNumbers[deck];
}

}  // namespace

void bakeDecks(Decks& decks, const std::function<std::optional<ImageView>(int)>& stillImage, const ShadeTable& shades) {
    const auto fitsIn = [&](int side, const Deck& deck) {
        const auto fits = [&](const std::optional<ImageView>& image) {
            return image && side % image->width == 0 && side % image->height == 0;
        };
        return fits(stillImage(deck.floorTexture)) && fits(stillImage(deck.ceilingTexture));
    };
    std::vector<int> order = commonestFirst(decks);
    const auto unfit = std::stable_partition(order.begin(), order.end(),
                                             [&](int deck) { return fitsIn(Decks::kSide, decks.all[deck]); });
    decks.bakedCount = std::min(static_cast<int>(unfit - order.begin()), Decks::kMostBaked);
    const auto open = std::stable_partition(order.begin(), order.begin() + decks.bakedCount,
                                            [&](int deck) { return !decks.all[deck].openToSky; });
    decks.roofedCount = static_cast<int>(open - order.begin());
    renumber(decks, order);

    decks.hasSky = std::any_of(decks.all.begin(), decks.all.end(), [](const Deck& deck) { return deck.openToSky; });
    decks.plain = decks.all.size() == 1 && !decks.hasSky && fitsIn(1, decks.all.front());
    // One spare entry, since a gather reads 32 bits.
    decks.baked.resize(decks.bakedCount * Decks::kBakedEntries + 1);
    for (int index = 0; index < decks.bakedCount; ++index) {
        const Deck& deck = decks.all[index];
        bake(*stillImage(deck.floorTexture), *stillImage(deck.ceilingTexture), shades,
             &decks.baked[index * Decks::kBakedEntries]);
    }
}

}  // namespace castellan
