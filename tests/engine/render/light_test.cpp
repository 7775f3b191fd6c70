#include "engine/cast/trace.hpp"
#include "engine/render/lamps.hpp"
#include "tests/engine/cast/tile_map_from.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

constexpr int kAmbient = 32;

Lights lightsOf(const std::vector<std::string>& rows, Cell lamp, int radius) {
    const TileMap map = tileMapFrom(rows);
    const std::array lamps{Lamp{centreOf(lamp), radius}};
    return {bakeLight(map, Grid<std::uint8_t>(map.tiles.size(), kAmbient), lamps).cells, false, false};
}

int lightIn(const Lights& lights, Cell cell) {
    return lights.lightAt(cell, centreOf(cell));
}

/// A row of cells under the sky. Each digit is a floor's height, in quarters of a cell.
Lights lightsOver(const std::string& floors, const Lamp& lamp) {
    TileMap map = tileMapFrom({std::string(floors.size(), '.')});
    map.isLevel = false;
    forEachCell(map.bounds(), [&](Cell cell) {
        map.tiles[cell] = {.openToSky = true, .floor = Fixed::ratio(floors[cell.x] - '0', 4), .ceiling = 4, .top = 4};
    });
    const BakedLight baked = bakeLight(map, Grid<std::uint8_t>(map.tiles.size(), kAmbient), std::array{lamp});
    return {
        .cells = baked.cells, .flat = false, .uniform = false, .outdoors = baked.outdoors, .falloffs = baked.falloffs};
}

}  // namespace

TEST_CASE("a lamp in a pit lights a stair, but not the gallery behind its rim") {
    const Lamp lamp{centreOf({0, 0}), 8};
    const Lights gallery = lightsOver("00666", lamp);
    CHECK(lightIn(gallery, {1, 0}) > kFullLight);
    CHECK(lightIn(gallery, {3, 0}) == kAmbient);
    CHECK(gallery.lightAt({2, 0}, {3, kHalf}) == kAmbient);
    CHECK(lightIn(lightsOver("00123", lamp), {4, 0}) > kAmbient + 40);
}

TEST_CASE("a parapet casts a shadow, and so does a ledge at its own foot") {
    const Lamp lamp{centreOf({0, 0}), 8};
    CHECK(lightIn(lightsOver("00400", lamp), {3, 0}) == kAmbient);
    const Lights below = lightsOver("6660000", lamp);
    CHECK(below.lightAt({3, 0}, {3, kHalf}) == kAmbient);
    CHECK(lightIn(below, {2, 0}) > kFullLight);
}

TEST_CASE("a lamp's light fades up a tall wall to the ambient, from the top of the lamp") {
    const Fixed lift = GENERATE(0, 2);
    const Lights lights = lightsOver("444", {centreOf({0, 0}), 8, lift});
    const auto lightAt = [&](Fixed z) { return lights.lightAtHeight({1, 0}, {centreOf({1, 0}), z}); };
    const int full = lightIn(lights, {1, 0});
    CHECK(lightAt(1) == full);
    CHECK(lightAt(2 + lift) == full);
    CHECK(lightAt(2 + lift + kHalf * Falloff::kFadeCells) == Approx((full + kAmbient) / 2).margin(1));
    CHECK(lightAt(2 + lift + Falloff::kFadeCells) == kAmbient);
    CHECK(lights.outdoors == kAmbient);
}

TEST_CASE("a lamp's pool fades to the ambient light at its radius") {
    const Lights lights = lightsOf({"........"}, {0, 0}, 5);
    CHECK(lightIn(lights, {0, 0}) > kFullLight);
    for (int x = 1; x < 5; ++x) CHECK(lightIn(lights, {x, 0}) < lightIn(lights, {x - 1, 0}));
    CHECK(lightIn(lights, {6, 0}) == kAmbient);
}

TEST_CASE("a wide lamp is half as bright at half its radius, however many other lamps there are") {
    std::vector<std::string> rows(200, std::string(200, '.'));
    rows[40] = std::string(200, '#');
    const TileMap map = tileMapFrom(rows);
    std::vector<Lamp> lamps{{centreOf({10, 10}), 64}};
    if (GENERATE(false, true))
        forEachCell({0, 190, 200, 10}, [&](Cell cell) { lamps.push_back({centreOf(cell), 64}); });
    const BakedLight baked = bakeLight(map, Grid<std::uint8_t>(map.tiles.size(), 0), lamps);
    const Lights lights{baked.cells, false, false};
    CHECK(baked.lampsCutShort == 0);
    CHECK(lightIn(lights, {42, 10}) == Approx(lightIn(lights, {10, 10}) / 2).margin(2));
    CHECK(lightIn(lights, {69, 10}) > 0);
    CHECK(lightIn(lights, {75, 10}) == 0);
}

TEST_CASE("a cell is lit if it has a clear line to a near lamp, and dark if nothing around it has") {
    Rng rng{4};
    for (int trial = 0; trial < 30; ++trial) {
        std::vector<std::string> rows(20, std::string(20, '.'));
        for (int wall = 0; wall < 3 * trial; ++wall) rows[rng.below(20)][rng.below(20)] = '#';
        const TileMap map = tileMapFrom(rows);
        const Cell home{rng.below(20), rng.below(20)};
        const Lights lights = lightsOf(rows, home, 40);
        const auto seesLamp = [&](Cell cell) {
            bool any = false;
            for (const Position way : {Position{1, 1}, Position{-1, 1}, Position{1, -1}, Position{-1, -1}}) {
                any |= allBetween(map, centreOf(home), centreOf(cell) + way * Fixed::ratio(7, 16),
                                  [](const Crossing<Fixed>& in) { return !in.tile.blocksLight; });
            }
            return any && map[cell].isClear();
        };
        int wrong = 0;
        forEachCell(map.bounds(), [&](Cell cell) {
            bool anyAround = false;
            forEachCell(grown({cell.x, cell.y, 1, 1}, 1), [&](Cell near) { anyAround |= seesLamp(near); });
            const bool lit = lightIn(lights, cell) > kAmbient;
            wrong += static_cast<int>(lit ? !anyAround : seesLamp(cell));
        });
        CHECK(wrong == 0);
    }
}

TEST_CASE("walls, doors, pushwalls and corner seams stop light, and grates do not") {
    for (const char* row : {".#.", ".|.", ".P."}) CHECK(lightIn(lightsOf({row}, {0, 0}, 6), {2, 0}) == kAmbient);
    CHECK(lightIn(lightsOf({".#", "#."}, {0, 0}, 6), {1, 1}) == kAmbient);
    CHECK(lightIn(lightsOf({".:."}, {0, 0}, 6), {2, 0}) > kAmbient);
}

TEST_CASE("ambient light and fog dim walls, floors and sprites alike") {
    Rng rng{3};
    const auto owned = sceneFrom(std::vector<std::string>(9, "...."), rng);
    constexpr int kGrey = 192;
    for (IndexedImage& image : owned->images) image = IndexedImage({1, 1}, kGrey);
    Scene& scene = owned->scene;
    bakePlanes(*owned);
    scene.lights = {Grid<CornerLights>(scene.map.tiles.size(), kFullLight / 2 * kEveryCorner), false, true,
                    Fixed::ratio(1, 8)};
    scene.sprites = {{owned->images[0].view(), {2, 5 + kHalf}, kHalf}};
    const Arithmetic arithmetic = GENERATE(Arithmetic::Float, Arithmetic::Fixed);
    const Camera camera{{0, 4 + kHalf}, {}, Angle::wholeDegrees(90)};
    const Framebuffer frame = GENERATE(false, true) ? drawnPlainly(scene, camera, {200, 200}, arithmetic)
                                                    : drawn(scene, camera, {200, 200}, {arithmetic});

    const auto greyAtDepth = [](double depth) { return Approx(kGrey * 0.5 * (1 - depth / 8)).margin(kGrey / 64.0); };
    CHECK(frame[{100, 100}] == greyAtDepth(4));
    CHECK(frame[{100, 149}] == greyAtDepth(1));
    CHECK(frame[{100, 50}] == greyAtDepth(1));
    CHECK(frame[{150, 105}] == greyAtDepth(2));
}

}  // namespace castellan
