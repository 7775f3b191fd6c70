#include "engine/render/lamps.hpp"

#include <bit>
#include <utility>

#include "engine/core/rng.hpp"
#include "engine/render/lamp_caster.hpp"

namespace castellan {
namespace {

constexpr int kBlockSide = 16;
/// Counted in steps of a ray. It bounds the time that a map can take to load.
constexpr std::int64_t kWorkBudget = 600'000'000;
/// Adds lamps to the light of each corner. It spends nothing on what is shut off from a lamp, or as bright as can be.
struct LightBaker {
    const TileMap& map;
    Grid<CornerLevels> levels{map.tiles.size()};
    Grid<int> dimCornersByBlock{{levels.width() / kBlockSide + 1, levels.height() / kBlockSide + 1}};
    Grid<Falloff> falloffs;
    Grid<int> lampLight;  ///< Summed over each cell's corners, while there are falloffs.
    LampCaster caster;

    void setAmbient(Cell cell, std::uint8_t light) {
        levels[cell].fill(light);
        if (map[cell].shape != Shape::Wall) dimCornersByBlock[cell / kBlockSide] += kCornerCount;
    }

    void beginFalloffs(const Grid<CornerLights>& ambient) {
        falloffs = Grid<Falloff>(ambient.size());
        lampLight = Grid<int>(ambient.size());
        forEachCell(map.bounds(), [&](Cell cell) {
            falloffs[cell] = {ambient[cell], map[cell].floor, map[cell].floor + 1};
        });
    }

    /// A cell's heights of full light are the mean of its lamps', by how much each gives.
    void addToFalloff(const Lamp& lamp, Cell cell, int light) {
        if (light == 0 || !falloffs.contains(cell)) return;
        falloffs[cell].moveToward(heightsLitBy(map, lamp), Fixed::ratio(light, lampLight[cell] += light));
    }

    bool anyDimNear(Cell home, int reach) const {
        const Cell first = (home - Cell{reach, reach}) / kBlockSide;
        const Cell count = (home + Cell{reach, reach}) / kBlockSide - first + Cell{1, 1};
        bool any = false;
        forEachCell(intersection({first.x, first.y, count.x, count.y}, rectOf(dimCornersByBlock.size())),
                    [&](Cell block) { any = any || dimCornersByBlock[block] > 0; });
        return any;
    }

    /// Lights what is within `reach` cells of the lamp, but not within `reached`.
    void shine(const Lamp& lamp, int reached, int reach) {
        caster.forEachCellReached(map, lamp, reached, reach, [&](Cell cell, Paths paths) {
            int added = 0;
            for (int corner = 0; corner < kCornerCount; ++corner) {
                std::uint8_t& light = levels[cell][corner];
                if (light == kBrightest) continue;
                const int given = caster.lightOn(map, lamp, cell, corner, paths);
                added += given;
                light = static_cast<std::uint8_t>(std::min(kBrightest, light + given));
                if (light == kBrightest) --dimCornersByBlock[cell / kBlockSide];
            }
            addToFalloff(lamp, cell, added);
        });
    }
};

/// Light adds up the same in any order. A scattered one brings crowded places to their brightest soonest, and lamps
/// that have a block to themselves come before the crowds, which alone can run out of time.
std::vector<Lamp> inBakingOrder(std::span<const Lamp> given, Size blocks) {
    std::vector<Lamp> lamps(given.begin(), given.end());
    Rng rng;
    for (int index = 1; index < std::ssize(lamps); ++index) std::swap(lamps[index], lamps[rng.below(index + 1)]);
    Grid<int> counts(blocks);
    const auto countNear = [&](const Lamp& lamp) -> int& { return counts[cellAt(lamp.position) / kBlockSide]; };
    std::erase_if(lamps, [&](const Lamp& lamp) { return !counts.contains(cellAt(lamp.position) / kBlockSide); });
    for (const Lamp& lamp : lamps) ++countNear(lamp);
    std::stable_sort(lamps.begin(), lamps.end(), [&](const Lamp& a, const Lamp& b) {
        return std::bit_width<unsigned>(countNear(a)) / 2 < std::bit_width<unsigned>(countNear(b)) / 2;
    });
    return lamps;
}

Grid<CornerLights> blended(const TileMap& map, Grid<CornerLevels> levels) {
    blendCorners(map, map.bounds(), levels);
    Grid<CornerLights> cells(levels.size());
    forEachCell(map.bounds(), [&](Cell cell) { cells[cell] = packed(levels[cell]); });
    return cells;
}

int lightOutdoors(const TileMap& map, const Grid<std::uint8_t>& ambient) {
    std::pair<bool, int> brightest{};
    forEachCell(map.bounds(), [&](Cell cell) {
        brightest = std::max(brightest, {map[cell].openToSky && !map[cell].isMasonry(), ambient[cell]});
    });
    return brightest.second;
}

}  // namespace

BakedLight bakeLight(const TileMap& map, const Grid<std::uint8_t>& ambient, std::span<const Lamp> lamps,
                     bool moreToCome) {
    LightBaker baker{map};
    BakedLight baked{.outdoors = lightOutdoors(map, ambient)};
    forEachCell(map.bounds(), [&](Cell cell) { baker.setAmbient(cell, ambient[cell]); });
    if (!map.isLevel && (moreToCome || !lamps.empty())) baker.beginFalloffs(blended(map, baker.levels));
    const std::vector<Lamp> ordered = inBakingOrder(lamps, baker.dimCornersByBlock.size());
    for (const Lamp& lamp : ordered) {
        if (baker.anyDimNear(cellAt(lamp.position), kLeastReach))
            baker.shine(lamp, 0, std::min(lamp.reach(), kLeastReach));
    }
    baker.caster.work = 0;
    for (const Lamp& lamp : ordered) {
        if (lamp.reach() <= kLeastReach || !baker.anyDimNear(cellAt(lamp.position), lamp.reach())) continue;
        if (baker.caster.work < kWorkBudget)
            baker.shine(lamp, kLeastReach, lamp.reach());
        else
            ++baked.lampsCutShort;
    }
    baked.cells = blended(map, std::move(baker.levels));
    baked.falloffs = std::move(baker.falloffs);
    return baked;
}

}  // namespace castellan
