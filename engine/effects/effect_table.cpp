#include "engine/effects/effect_table.hpp"

#include <cmath>

namespace castellan {
namespace {

TableEntry entryOf(EffectPoint point, int fullShade) {
    const auto shade = static_cast<TableEntry>(std::lrint(point.light * fullShade));
    const auto texel = [](double textures) {
        return static_cast<TableEntry>(std::lrint(textures * kEffectTextureSide) & (kEffectTextureSide - 1));
    };
    // Black is black whatever the texel, which makes it one long run.
    return shade == 0 ? 0 : shade << 16 | texel(point.uv.x) << 8 | texel(point.uv.y);
}

}  // namespace

EffectTable makeEffectTable(Effect effect, Size size, int shade) {
    EffectTable table{size, (size.height + kBlockPixels - 1) / kBlockPixels};
    table.picks.reserve(static_cast<std::size_t>(size.width) * table.blocksPerColumn * kBlockPixels);
    for (int x = 0; x < size.width; ++x) {
        const auto columnStart = static_cast<int>(table.runs.size());
        table.columnStarts.push_back(columnStart);
        for (int y = 0; y < table.blocksPerColumn * kBlockPixels; ++y) {
            const Vec2<double> point{2.0 * x + 1 - size.width, 2.0 * y + 1 - size.height};
            const TableEntry entry = entryOf(effectPoint(effect, point / size.height), shade);
            if (y == 0 || entry != table.runs.back()) table.runs.push_back(entry);
            const int run = static_cast<int>(table.runs.size()) - 1 - columnStart;
            if (y % kBlockPixels == 0) table.blockStarts.push_back(static_cast<std::uint16_t>(run));
            table.picks.push_back(static_cast<std::uint8_t>(run - table.blockStarts.back()));
        }
    }
    table.columnStarts.push_back(static_cast<int>(table.runs.size()));
    table.runs.resize(table.runs.size() + EffectTable::kSpareRuns);
    return table;
}

}  // namespace castellan
