#include "engine/render/planes.hpp"

#include <numeric>

namespace castellan {
namespace {

constexpr int kTexels = Planes::kShadeEntries;

void bake(ImageView floor, ImageView ceiling, const ShadeTable& shades, std::uint16_t* out) {
    std::array<ColourIndex, kTexels> below{};
    std::array<ColourIndex, kTexels> above{};
    for (int texel = 0; texel < kTexels; ++texel) {
        const auto sample = [x = texel / Planes::kSide, y = texel % Planes::kSide](ImageView image) {
            return image[{x * image.width / Planes::kSide, y * image.height / Planes::kSide}];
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

std::vector<int> commonestFirst(const Planes& planes) {
    std::vector<int> cellCounts(planes.all.size());
    for (const int pair : planes.ofCell.values()) ++cellCounts[pair];
    std::vector<int> order(planes.all.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return cellCounts[a] > cellCounts[b]; });
    return order;
}

void renumber(Planes& planes, const std::vector<int>& order) {
    std::vector<PlanePair> sorted;
    std::vector<int> newNumbers(order.size());
    for (const int old : order) {
        newNumbers[old] = static_cast<int>(sorted.size());
        sorted.push_back(planes.all[old]);
    }
    planes.all = std::move(sorted);
    for (std::int32_t& pair : planes.ofCell.values()) pair = newNumbers[pair];
}

}  // namespace

void bakePlanes(Planes& planes, const std::function<std::optional<ImageView>(int)>& stillImage,
                const ShadeTable& shades) {
    const auto fitsIn = [&](int side, const PlanePair& pair) {
        const auto fits = [&](const std::optional<ImageView>& image) {
            return image && side % image->width == 0 && side % image->height == 0;
        };
        return fits(stillImage(pair.floorTexture)) && fits(stillImage(pair.ceilingTexture));
    };
    std::vector<int> order = commonestFirst(planes);
    const auto unfit = std::stable_partition(order.begin(), order.end(),
                                             [&](int pair) { return fitsIn(Planes::kSide, planes.all[pair]); });
    planes.bakedCount = std::min(static_cast<int>(unfit - order.begin()), Planes::kMostBaked);
    renumber(planes, order);

    planes.untextured = planes.all.size() == 1 && fitsIn(1, planes.all.front());
    // One spare entry, since a gather reads 32 bits.
    planes.baked.resize(planes.bakedCount * Planes::kBakedEntries + 1);
    for (int index = 0; index < planes.bakedCount; ++index) {
        const PlanePair& pair = planes.all[index];
        bake(*stillImage(pair.floorTexture), *stillImage(pair.ceilingTexture), shades,
             &planes.baked[index * Planes::kBakedEntries]);
    }
}

}  // namespace castellan
