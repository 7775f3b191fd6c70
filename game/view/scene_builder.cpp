#include "game/view/scene_builder.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/render/lamps.hpp"
#include "game/sim/pushwalls.hpp"
#include "game/sim/world.hpp"

namespace castellan {
namespace {

constexpr std::size_t kUsualThingsInView = 2048;

std::vector<std::array<int, 4>> materialsOf(const Level& level) {
    std::vector<std::array<int, 4>> materials{
        {level.outerWallDim, level.outerWall, level.outerWallDim, level.outerWall}};
    for (const CellType& type : level.cellTypes) materials.push_back(type.faces);
    for (const CellType& type : level.cellTypes) {
        materials.push_back(type.faces);
        if (type.switchedOn != kNoTexture) materials.back().fill(type.switchedOn);
    }
    return materials;
}

/// The value of the last area over each cell that has one. Going backward and skipping what is already settled, the
/// work does not grow with how much the areas overlap.
template <class T, class ValueOf>
Grid<T> paintAreas(const Level& level, T fallback, ValueOf valueOf) {
    const Size size = level.cells.size();
    Grid<T> values(size, fallback);
    if (level.areas.empty()) return values;
    Grid<int> nextUnsettled({size.width + 1, size.height});
    forEachCell(rectOf(nextUnsettled.size()), [&](Cell cell) { nextUnsettled[cell] = cell.x; });
    for (auto area = level.areas.rbegin(); area != level.areas.rend(); ++area) {
        const std::optional<T> value = valueOf(*area);
        for (int y = area->cells.y; value && y < area->cells.bottom(); ++y) {
            for (int x = area->cells.x, next = 0; x < area->cells.right(); x = next) {
                if (nextUnsettled[{x, y}] == x) values[{x, y}] = *value;
                next = std::max(nextUnsettled[{x, y}], x + 1);
                nextUnsettled[{x, y}] = std::max(next, area->cells.right());
            }
        }
    }
    return values;
}

Grid<TextureId> texturesOf(const Level& level, TextureId fallback, TextureId Area::*ofArea,
                           TextureId CellType::*ofCell) {
    Grid<TextureId> textures = paintAreas(level, fallback, [&](const Area& area) {
        return area.*ofArea == kNoTexture ? std::nullopt : std::optional(area.*ofArea);
    });
    forEachCell(rectOf(textures.size()), [&](Cell cell) {
        if (const TextureId own = level.typeAt(cell).*ofCell; own != kNoTexture) textures[cell] = own;
    });
    return textures;
}

Planes planesOf(const Level& level, const LevelAssets& assets) {
    const Grid<TextureId> floors = texturesOf(level, level.floor, &Area::floor, &CellType::floor);
    const Grid<TextureId> ceilings = texturesOf(level, level.ceiling, &Area::ceiling, &CellType::ceiling);
    std::map<std::pair<TextureId, TextureId>, int> known;
    Planes planes{.ofCell = Grid<std::int32_t>(floors.size())};
    forEachCell(rectOf(floors.size()), [&](Cell cell) {
        const auto entry = known.try_emplace({floors[cell], ceilings[cell]}, static_cast<int>(known.size()));
        planes.ofCell[cell] = entry.first->second;
        const bool sky = ceilings[cell] == kOpenSky;
        if (entry.second) planes.all.push_back({floors[cell], sky ? floors[cell] : ceilings[cell], sky});
    });
    const auto stillImage = [&](TextureId id) {
        return assets.textures[id].isStill() ? std::optional(assets.textures[id].frameAt(0)) : std::nullopt;
    };
    bakePlanes(planes, stillImage, assets.shades);
    return planes;
}

std::vector<Lamp> lampsOf(const Level& level, Difficulty difficulty) {
    std::vector<Lamp> lamps;
    forEachCell(rectOf(level.cells.size()), [&](Cell cell) {
        if (const Fixed radius = level.typeAt(cell).lightRadius; radius > 0) lamps.push_back({centreOf(cell), radius});
    });
    for (const Thing& thing : level.things) {
        if (thing.lightRadius > 0 && appears(thing, difficulty)) lamps.push_back({thing.position, thing.lightRadius});
    }
    return lamps;
}

std::uint8_t lightOf(Fixed ambient) {
    return static_cast<std::uint8_t>(floorToInt(ambient * kFullLight + kHalf));
}

Lights lightsOf(const Level& level, Difficulty difficulty, const TileMap& map) {
    if (level.lighting.flat) return {Grid<CornerLights>(level.cells.size(), kFullLight * kEveryCorner)};
    const Grid<std::uint8_t> ambient = paintAreas(level, lightOf(level.lighting.ambient), [](const Area& area) {
        return area.ambient ? std::optional(lightOf(*area.ambient)) : std::nullopt;
    });
    BakedLight baked = bakeLight(map, ambient, lampsOf(level, difficulty));
    if (baked.lampsCutShort > 0) {
        fmt::print(stderr, "warning: too many wide lamps: {} of them light only {} cells; give them a smaller radius\n",
                   baked.lampsCutShort, kLeastReach);
    }
    Lights lights{std::move(baked.cells), false};
    const std::span<const CornerLights> cells = lights.cells.values();
    const CornerLights evenly = (cells.front() & 255) * kEveryCorner;
    lights.uniform = std::all_of(cells.begin(), cells.end(), [&](CornerLights corners) { return corners == evenly; });
    if (level.lighting.fogCells) lights.fogPerCell = 1 / *level.lighting.fogCells;
    return lights;
}

}  // namespace

int materialOf(const Level& level, Cell cell, bool switchedOn) {
    return level.map[cell].material + (switchedOn ? static_cast<int>(level.cellTypes.size()) : 0);
}

Scene buildScene(const Level& level, Difficulty difficulty, const LevelAssets& assets) {
    Scene scene{.map = level.map, .materials = materialsOf(level), .jambTexture = level.jamb, .skyTexture = level.sky};
    measureClearances(scene.map, kPushwallCells);
    scene.planes = planesOf(level, assets);
    scene.lights = lightsOf(level, difficulty, scene.map);
    scene.shades = &assets.shades;
    // An effect is not painted until it comes into view.
    const ImageView black{assets.shades.row(0), nullptr, 1, 1, 1};
    for (const Texture& texture : assets.textures)
        scene.textures.push_back(texture.atlas() ? texture.frameAt(0) : black);
    scene.sprites.reserve(kUsualThingsInView);
    scene.props.reserve(kUsualThingsInView);
    return scene;
}

}  // namespace castellan
