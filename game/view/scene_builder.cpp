#include "game/view/scene_builder.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/render/lamps.hpp"
#include "game/content/areas.hpp"
#include "game/sim/movers/pushwalls.hpp"
#include "game/view/lamplight.hpp"

namespace castellan {
namespace {

constexpr std::size_t kUsualThingsInView = 2048;

Planes planesOf(const Level& level) {
    std::map<std::pair<TextureId, TextureId>, int> known;
    Planes planes{.ofCell = Grid<std::int32_t>(level.cells.size())};
    const auto pairOf = [&](int index, bool sky) {
        const Material& material = level.materials[index];
        const auto entry = known.try_emplace({material.floor, material.ceiling}, static_cast<int>(known.size()));
        if (entry.second) planes.all.push_back({material.floor, sky ? material.floor : material.ceiling, sky});
        return entry.first->second;
    };
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const Tile& tile = level.map[cell];
        planes.ofCell[cell] = pairOf(tile.material, tile.openToSky);
        if (level.typeAt(cell).usedFloor != kNoTexture) pairOf(level.usedMaterials[tile.material], tile.openToSky);
    });
    return planes;
}

std::uint8_t lightOf(Fixed ambient) {
    return static_cast<std::uint8_t>(floorToInt(ambient * kFullLight + kHalf));
}

Lights lightsOf(const Level& level, Difficulty difficulty, const TileMap& map) {
    if (level.lighting.flat) return {Grid<CornerLights>(level.cells.size(), kFullLight * kEveryCorner)};
    const LastAreas areas(level, [](const Area& area) { return area.ambient.has_value(); });
    Grid<std::uint8_t> ambient(level.cells.size());
    forEachCell(map.bounds(), [&](Cell cell) {
        ambient[cell] = lightOf(areas[cell] != nullptr ? *areas[cell]->ambient : level.lighting.ambient);
    });
    BakedLight baked = bakeLight(map, ambient, steadyLampsOf(level, difficulty), hasSwitchedLamps(level));
    if (baked.lampsCutShort > 0) {
        fmt::print(stderr, "warning: too many wide lamps: {} of them light only {} cells; give them a smaller radius\n",
                   baked.lampsCutShort, kLeastReach);
    }
    Lights lights{.cells = std::move(baked.cells),
                  .flat = false,
                  .outdoors = baked.outdoors,
                  .falloffs = std::move(baked.falloffs)};
    const std::span<const CornerLights> cells = lights.cells.values();
    const CornerLights evenly = (cells.front() & 255) * kEveryCorner;
    lights.uniform = std::all_of(cells.begin(), cells.end(), [&](CornerLights corners) { return corners == evenly; });
    if (level.lighting.fogCells) lights.fogPerCell = 1 / *level.lighting.fogCells;
    return lights;
}

}  // namespace

Scene buildScene(const Level& level, Difficulty difficulty, const LevelAssets& assets) {
    Scene scene{.map = level.map, .materials = level.materials, .skyTexture = level.sky};
    scene.materials.emplace_back();
    measureClearances(scene.map, kPushwallCells);
    scene.planes = planesOf(level);
    scene.lights = lightsOf(level, difficulty, scene.map);
    scene.shades = &assets.shades;
    bakePictures(scene, [&](TextureId id) { return assets.textures[id].pictures(); });
    // An effect is not painted until it comes into view.
    const ImageView black{assets.shades.row(0), nullptr, 1, 1, 1};
    for (const Texture& texture : assets.textures)
        scene.textures.push_back(texture.atlas() ? texture.frameAt(0) : black);
    scene.sprites.reserve(kUsualThingsInView);
    scene.props.reserve(kUsualThingsInView);
    return scene;
}

}  // namespace castellan
