#include "engine/render/visibility.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

// The fast path with heights and pitch.
namespace castellan {
namespace {

/// The palette is of greys, so the next shade of a colour is at most this far from it.
constexpr int kOneShade = 256 / kFullShade + 1;

int countBeyond(int greyLevels, const Framebuffer& a, const Framebuffer& b) {
    int count = 0;
    forEachCell(rectOf(a.size()), [&](Pixel at) { count += static_cast<int>(std::abs(a[at] - b[at]) > greyLevels); });
    return count;
}

}  // namespace

TEST_CASE("with heights and pitch, the fast path draws what the plain renderer does, in either kind of number") {
    const bool lit = GENERATE(false, true);
    Rng rng{31};
    int unlikePlain = 0;
    int unlikeFixed = 0;
    int pixels = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const auto owned = (trial % 5 == 0 ? randomScene : randomSceneWithHeights)(rng, lit);
        const Size size{rng.between(90, 200), rng.between(70, 150)};
        const Camera camera = randomFreeCamera(owned->scene, rng);
        const Framebuffer inFloat = drawn(owned->scene, camera, size, {Arithmetic::Float});
        const Framebuffer inFixed = drawn(owned->scene, camera, size, {Arithmetic::Fixed});
        const Framebuffer plain = drawnPlainly(owned->scene, camera, size, Arithmetic::Float);
        const int unlike = countBeyond(lit ? kOneShade : 0, inFloat, plain);
        CAPTURE(lit, trial);
        // What is left are centres within rounding of a texel's edge; with noise for textures, each one shows.
        CHECK(unlike < size.width * size.height / 50);
        CHECK(countDifferences(inFloat, inFixed) < size.width * size.height / 25);
        unlikePlain += unlike;
        unlikeFixed += countDifferences(inFloat, inFixed);
        pixels += size.width * size.height;
    }
    CHECK(unlikePlain < pixels / 500);
    CHECK(unlikeFixed < pixels / 100);
}

TEST_CASE("it does so too on a frame so large that a texel is many pixels wide") {
    const bool lit = GENERATE(false, true);
    Rng rng{32};
    int unlikePlain = 0;
    int pixels = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const auto owned = randomSceneWithHeights(rng, lit);
        const Size size{rng.between(130, 260), rng.between(400, 700)};
        Camera camera = randomFreeCamera(owned->scene, rng);
        camera.fov = Angle::wholeDegrees(rng.between(10, 30));
        if (trial % 3 == 0) camera.angle = Angle::wholeDegrees(45 * rng.below(8));
        const Arithmetic arithmetic = trial % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
        const Framebuffer fast = drawn(owned->scene, camera, size, {arithmetic});
        const int unlike =
            countBeyond(lit ? kOneShade : 0, fast, drawnPlainly(owned->scene, camera, size, Arithmetic::Float));
        CAPTURE(lit, trial);
        CHECK(unlike < size.width * size.height / 50);
        unlikePlain += unlike;
        pixels += size.width * size.height;
    }
    CHECK(unlikePlain < pixels / 500);
}

TEST_CASE("a floor that is raised to its ceiling closes the view as a wall does") {
    Rng rng{37};
    const auto owned = sceneFrom({"...#"}, rng);
    Scene& scene = owned->scene;
    for (Material& material : scene.materials) material.sides = material.faces = {0, 0, 0, 0};
    const Camera camera{centreOf({0, 0}), {}};
    const Framebuffer walled = drawn(scene, camera, {64, 48}, {});
    scene.map.tiles[{3, 0}] = scene.map.tiles[{2, 0}].raisedTo(1);
    CHECK(countDifferences(drawn(scene, camera, {64, 48}, {}), walled) == 0);
}

TEST_CASE("from just above it, a roof hides the floor of its own cell") {
    Rng rng{39};
    const auto owned = sceneFrom({"...", "...", "..."}, rng);
    Scene& scene = owned->scene;
    std::ranges::fill(owned->images, IndexedImage({1, 1}, 255));
    bakePlanes(*owned);
    scene.lights = {Grid<CornerLights>({3, 3}, 0), false};
    const Camera camera{{Fixed::ratio(1, 10), 1 + kHalf}, {}, {}, Angle::wholeDegrees(-60), Fixed::ratio(11, 10)};
    CHECK(drawn(scene, camera, {64, 48}, {})[{32, 47}] == 255);
    CHECK(drawnPlainly(scene, camera, {64, 48}, Arithmetic::Float)[{32, 47}] == 255);
}

TEST_CASE("fog hides a wall that is so far off that a pixel spans many cells") {
    Rng rng{38};
    const auto owned = sceneFrom(std::vector(31, std::string(100, '.') + '#'), rng);
    Scene& scene = owned->scene;
    const IndexedImage white({1, 1}, 255);
    std::fill_n(scene.textures.begin(), scene.skyTexture + 1, white.view());
    for (Tile& tile : scene.map.tiles.values()) {
        tile.openToSky = true;
        if (tile.shape == Shape::Wall) tile.top = 32;
    }
    scene.lights.flat = false;
    scene.lights.fogPerCell = Fixed::ratio(1, 80);
    const Camera camera{centreOf({0, 15}), {}, Angle::wholeDegrees(kWidestFovDegrees)};
    for (const Arithmetic arithmetic : {Arithmetic::Float, Arithmetic::Fixed})
        CHECK(drawn(scene, camera, {321, 200}, {arithmetic})[{160, 98}] == 0);
}

TEST_CASE("a floor may show any of a level's many textures") {
    Rng rng{36};
    const auto owned = sceneFrom({"....", "....", "....", "...."}, rng);
    Scene& scene = owned->scene;
    const IndexedImage oddlySized({3, 3}, 77);
    scene.textures.resize(50'000, oddlySized.view());
    scene.planes.all.front().floorTexture = 49'999;
    scene.planes.untextured = false;
    scene.pairedPlanes.clear();
    CHECK(drawn(scene, {centreOf({0, 1}), {}}, {64, 64}, {})[{32, 63}] == 77);
}

TEST_CASE("every pixel is drawn, the same in vector and scalar, from any eye at any size") {
    Rng rng{33};
    Renderer renderer;
    for (int trial = 0; trial < 10; ++trial) {
        const auto owned = randomSceneWithHeights(rng, true);
        for (Tile& tile : owned->scene.map.tiles.values()) {
            if (trial % 2 == 0 && rng.chance(1, 6)) tile.floor = -32;
            if (trial % 2 == 0 && rng.chance(1, 6)) tile.top = 33;
        }
        measureClearances(owned->scene.map, 1);
        for (int pose = 0; pose < 30; ++pose) {
            const Size size =
                std::array{Size{1, 1}, Size{7680, 1}, Size{5, 4320}, Size{70, 45}, Size{33, 17}}[rng.below(5)];
            const Position corner{rng.between(-1, 13), rng.between(-1, 13)};
            Camera camera{corner + Position{1, 1} * Fixed::fromRaw(rng.between(-1, 1)),
                          Angle::wholeDegrees(45 * rng.below(8)),
                          Angle::wholeDegrees(rng.chance(1, 2) ? kNarrowestFovDegrees : kWidestFovDegrees),
                          Angle::wholeDegrees(30 * rng.between(-3, 3))};
            if (rng.chance(2, 3)) camera.height = std::array<Fixed, 6>{-30000, 0, 1, 2, 32, 30000}[rng.below(6)];
            const Arithmetic arithmetic = pose % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
            Framebuffer used(size);
            for (int x = 0; x < size.width; ++x) std::fill_n(used.column(x), size.height, 99);
            renderer.draw(owned->scene, camera, {arithmetic, true}, used, size);
            CAPTURE(trial, pose);
            CHECK(countDifferences(used, drawn(owned->scene, camera, size, {arithmetic, false})) == 0);
        }
    }
}

TEST_CASE("no sprite that shows is outside the cells in view") {
    Rng rng{34};
    const Size size{120, 80};
    Strip strip;
    int leftOut = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const auto owned = (trial % 4 == 0 ? randomScene : randomSceneWithHeights)(rng, false);
        Scene& scene = owned->scene;
        const Camera camera = randomFreeCamera(scene, rng);
        // Each is narrower than its cell.
        const IndexedImage pole({1, 4}, 7);
        Fixed highest = 0;
        scene.sprites.clear();
        forEachCell(scene.map.bounds(), [&](Cell cell) {
            scene.sprites.push_back({pole.view(), centreOf(cell), 1 + trial % 2, scene.map[cell].floor});
            highest = std::max(highest, scene.sprites.back().z + scene.sprites.back().height);
        });
        const Framebuffer withAll = drawn(scene, camera, size, {Arithmetic::Fixed});
        const Rect cells = Sightlines(scene, camera, size, chooseKernels(true), strip).cellsInView(highest);
        leftOut += static_cast<int>(std::erase_if(
            scene.sprites, [&](const Sprite& sprite) { return !cells.contains(cellAt(sprite.position)); }));
        CAPTURE(trial);
        CHECK(countDifferences(withAll, drawn(scene, camera, size, {Arithmetic::Fixed})) == 0);
    }
    CHECK(leftOut > 100 * 50);
}

TEST_CASE("the view ends at a wall under a roof, and under the sky only if nothing can show above it") {
    Rng rng{35};
    const auto owned = sceneFrom({"..#......."}, rng);
    TileMap& map = owned->scene.map;
    const Camera camera{centreOf({0, 0}), {}, Angle::wholeDegrees(10)};
    Strip strip;
    const auto reach = [&](Fixed highest) {
        return Sightlines(owned->scene, camera, {1, 100}, chooseKernels(true), strip).cellsInView(highest).right();
    };
    measureClearances(map, 0);
    CHECK(reach(30) == 3);
    for (Tile& tile : map.tiles.values()) tile.openToSky = true;
    CHECK(reach(1) == 3);
    CHECK(reach(30) >= 10);
}

}  // namespace castellan
