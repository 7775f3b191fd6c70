#include "tests/engine/render/random_scene.hpp"

#include "engine/mesh/mesh.hpp"
#include "engine/render/lamps.hpp"
#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/engine/render/greys.hpp"

namespace castellan {
namespace {

constexpr int kSide = 12;
constexpr int kJamb = 20;
constexpr int kSky = 21;
constexpr int kFirstPlane = 22;
constexpr int kGrateMaterial = 4;

const Mesh& cube() {
    static const Mesh kCube = [] {
        MeshPart part = cubePart();
        part.texture = std::make_shared<Atlas>(IndexedImage({1, 1}, 200));
        part.material.image = "given";
        Mesh mesh = standingMesh({std::move(part)});
        mesh.colours = greys().colours;
        return mesh;
    }();
    return kCube;
}

Size anySize(Rng& rng) {
    if (rng.chance(1, 2)) return {64, 64};
    return {rng.between(1, 70), rng.chance(1, 8) ? rng.between(200, 1100) : rng.between(1, 140)};
}

void addPlanePair(OwnedScene& owned, Size floor, Size ceiling, bool sky, Rng& rng) {
    const int first = static_cast<int>(owned.images.size());
    owned.images.push_back(noise(floor, false, rng));
    owned.images.push_back(noise(ceiling, false, rng));
    owned.scene.planes.all.push_back({first, first + 1, sky});
}

std::vector<std::string> randomRows(Rng& rng) {
    std::vector<std::string> rows(kSide, std::string(kSide, '.'));
    forEachCell({0, 0, kSide, kSide}, [&](Cell cell) {
        if (rng.chance(1, 4)) rows[cell.y][cell.x] = "####|-::"[rng.below(8)];
    });
    rows[5].replace(5, 2, "P.");
    return rows;
}

Fixed anyShare(Rng& rng) {
    return Fixed::fromRaw(rng.below(Fixed::kOne));
}

Position anyPlace(Rng& rng) {
    return Position{anyShare(rng), anyShare(rng)} * kSide;
}

void addLight(Scene& scene, Rng& rng) {
    std::vector<Lamp> lamps(rng.below(4));
    for (Lamp& lamp : lamps) lamp = {anyPlace(rng), rng.between(2, 7)};
    const Grid<std::uint8_t> ambient({kSide, kSide}, static_cast<std::uint8_t>(rng.between(20, kFullLight)));
    scene.lights = {bakeLight(scene.map, ambient, lamps).cells, false, lamps.empty(), anyShare(rng) / 8,
                    rng.below(2) * 50};
}

/// In plots of two by two cells. Here and there a floor is raised to its ceiling, or nearly.
void addHeights(TileMap& map, Rng& rng) {
    const auto quarters = [&](int least, int most) { return Fixed::ratio(rng.between(least, most), 4); };
    forEachCell({0, 0, kSide / 2, kSide / 2}, [&](Cell plot) {
        const Fixed floor = rng.chance(1, 2) ? 0 : rng.chance(1, 4) ? anyShare(rng) : quarters(-3, 3);
        const Fixed ceiling = floor + (rng.chance(1, 3) ? 1 : quarters(3, 12));
        forEachCell({2 * plot.x, 2 * plot.y, 2, 2}, [&](Cell cell) {
            Tile& tile = map.tiles[cell];
            tile.floor = floor;
            tile.ceiling = tile.shape != Shape::Open && rng.chance(2, 3) ? floor + 1 : ceiling;
            if (tile.shape == Shape::Open && rng.chance(1, 16)) tile.floor = tile.ceiling - quarters(0, 1);
            tile.top = rng.chance(1, 8) ? quarters(0, 24) : tile.ceiling;
        });
    });
    map.tiles[{6, 5}].floor = map.tiles[{5, 5}].floor;
    map.blocks[0].top = map.tiles[{5, 5}].ceiling;
    map.tiles[{6, 5}].ceiling = map.blocks[0].top + quarters(0, 4);
    forEachCell(map.bounds(), [&](Cell cell) {
        map.tiles[cell].top = std::max(map.tiles[cell].top, highestCeilingAround(map, cell));
    });
    map.isLevel = false;
}

void addFalloffs(Scene& scene, Rng& rng) {
    Lights& lights = scene.lights;
    lights.outdoors = rng.between(20, kFullLight);
    if (lights.uniform) return;
    lights.falloffs = Grid<Falloff>(lights.cells.size());
    forEachCell(scene.map.bounds(), [&](Cell cell) {
        const Fixed low = scene.map[cell].floor + anyShare(rng) - kHalf;
        lights.falloffs[cell] = {lights.cells[cell] >> 1 & 0x7f * kEveryCorner, low, low + 1};
    });
}

void bake(OwnedScene& owned) {
    bakePictures(owned.scene, [&](int texture) { return std::vector{owned.images[texture].view()}; });
}

}  // namespace

IndexedImage noise(Size size, bool holes, Rng& rng) {
    IndexedImage image(size);
    forEachCell(rectOf(size), [&](Pixel at) {
        image[at] = static_cast<ColourIndex>(rng.next());
        if (holes && rng.chance(1, 2)) image.makeClear(at);
    });
    return image;
}

void bakePlanes(OwnedScene& owned) {
    owned.scene.textures.clear();
    for (const IndexedImage& image : owned.images) owned.scene.textures.push_back(image.view());
    bake(owned);
    Scene& scene = owned.scene;
    forEachCell(scene.map.bounds(), [&](Cell cell) {
        Tile& tile = scene.map.tiles[cell];
        const PlanePair& pair = scene.planes.over(cell);
        const Material old = scene.materials[tile.material];
        tile.openToSky = pair.openToSky;
        tile.material = static_cast<int>(scene.materials.size());
        scene.materials.push_back({old.faces, old.sides, pair.floorTexture, pair.ceilingTexture});
    });
}

std::unique_ptr<OwnedScene> sceneFrom(const std::vector<std::string>& rows, Rng& rng) {
    auto owned = std::make_unique<OwnedScene>();
    Scene& scene = owned->scene = {.map = tileMapFrom(rows), .skyTexture = kSky};
    for (int material = 0; material <= kGrateMaterial; ++material)
        scene.materials.push_back(
            {{4 * material, 4 * material + 1, 4 * material + 2, 4 * material + 3}, {kJamb, kJamb, kJamb, kJamb}});
    for (int texture = 0; texture < kFirstPlane; ++texture)
        owned->images.push_back(noise(anySize(rng), texture / 4 == kGrateMaterial, rng));
    const Size planeSize = rng.chance(1, 3) ? Size{1, 1} : Size{64, 32};
    addPlanePair(*owned, planeSize, planeSize, false, rng);
    scene.planes.ofCell = Grid<std::int32_t>(scene.map.tiles.size());
    scene.lights.cells = Grid<CornerLights>(scene.map.tiles.size(), kFullLight * kEveryCorner);
    scene.shades = &greys().shades;
    bakePlanes(*owned);
    return owned;
}

std::unique_ptr<OwnedScene> randomScene(Rng& rng, bool lit) {
    std::unique_ptr<OwnedScene> owned = sceneFrom(randomRows(rng), rng);
    Scene& scene = owned->scene;
    for (const Tile& tile : scene.map.tiles.values()) {
        if (tile.isDoor && !rng.chance(1, 3)) scene.map.panels[tile.mover].openness = anyShare(rng);
    }
    scene.map.blocks[0].corner.x += anyShare(rng);
    scene.map.tiles[{6, 5}] = scene.map.tiles[{5, 5}];
    if (rng.chance(2, 3)) {
        for (int pair = 0; pair < 3; ++pair) addPlanePair(*owned, anySize(rng), anySize(rng), pair == 0, rng);
        for (std::int32_t& pair : scene.planes.ofCell.values()) pair = rng.below(4);
        bakePlanes(*owned);
    }
    for (int sprite = 0; sprite < 12; ++sprite) {
        owned->images.push_back(noise(anySize(rng), sprite > 0, rng));
        scene.sprites.push_back(
            {owned->images.back().view(), anyPlace(rng), anyShare(rng) + kHalf / 2, anyShare(rng) / 4});
    }
    if (lit) addLight(scene, rng);
    bake(*owned);
    return owned;
}

std::unique_ptr<OwnedScene> randomSceneWithHeights(Rng& rng, bool lit) {
    std::unique_ptr<OwnedScene> owned = randomScene(rng, lit);
    Scene& scene = owned->scene;
    addHeights(scene.map, rng);
    if (rng.chance(1, 2)) {
        const bool sky = rng.chance(1, 2);
        for (PlanePair& pair : scene.planes.all) pair.openToSky = sky;
    }
    scene.planes.ofCell[{6, 5}] = scene.planes.ofCell[{5, 5}];
    for (Material& material : scene.materials) {
        if (rng.chance(1, 3)) material.sides = scene.materials[rng.below(kGrateMaterial)].faces;
    }
    bakePlanes(*owned);
    measureClearances(scene.map, 1);
    if (lit) addFalloffs(scene, rng);
    for (Sprite& sprite : scene.sprites) {
        sprite.z += scene.map[cellAt(sprite.position)].floor - kHalf / 4;
        if (rng.chance(1, 4)) sprite.height += 2;
    }
    for (int count = rng.below(4); count > 0; --count) {
        const Position position = anyPlace(rng);
        scene.props.push_back(
            {&cube(), position, {rng.next()}, anyShare(rng) + kHalf, scene.map[cellAt(position)].floor});
    }
    return owned;
}

Camera randomFreeCamera(const Scene& scene, Rng& rng) {
    Camera camera = randomCamera(scene, rng);
    if (rng.chance(3, 4)) camera.pitch = Angle::fromDegrees(rng.between(-3000, 3000) / 100.0);
    if (rng.chance(1, 3)) camera.height = anyShare(rng) * 8;
    return camera;
}

Camera randomCamera(const Scene& scene, Rng& rng) {
    for (;;) {
        const Position position = anyPlace(rng);
        const Tile& tile = scene.map[cellAt(position)];
        if (tile.shape != Shape::Open || tile.floor == tile.ceilingOrSky()) continue;
        return {position, {rng.next()}, Angle::wholeDegrees(rng.between(40, 130))};
    }
}

Framebuffer drawn(const Scene& scene, const Camera& camera, Size size, const RenderOptions& options) {
    Framebuffer frame(size);
    Renderer().draw(scene, camera, options, frame, size);
    return frame;
}

Framebuffer drawnPlainly(const Scene& scene, const Camera& camera, Size size, Arithmetic arithmetic,
                         const plain::Switches& switches) {
    Framebuffer frame(size);
    plain::Renderer().draw(scene, camera, arithmetic, switches, frame, size);
    return frame;
}

int countDifferences(const Framebuffer& a, const Framebuffer& b) {
    int count = 0;
    for (int x = 0; x < a.width(); ++x) {
        const ColourIndex* left = a.column(x);
        const ColourIndex* right = b.column(x);
        for (int y = 0, height = a.height(); y < height; ++y) count += static_cast<int>(left[y] != right[y]);
    }
    return count;
}

}  // namespace castellan
