#include "engine/render/projection.hpp"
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
        Camera camera = randomFreeCamera(owned->scene, rng);
        if (trial % 2 == 0) camera = withMirroredRows(camera, size);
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

TEST_CASE("mirroring the rows moves the horizon by a quarter of a pixel at most, onto a half") {
    Rng rng{32};
    for (int trial = 0; trial < 200; ++trial) {
        const Size size{rng.between(320, 7680), rng.between(200, 4320)};
        const Camera camera{.pitch = Angle::fromDegrees(trial == 0 ? 0 : rng.between(-3000, 3000) / 100.0)};
        const double before = static_cast<double>(horizonRow(camera, size)) / Fixed::kOne;
        const double after = static_cast<double>(horizonRow(withMirroredRows(camera, size), size)) / Fixed::kOne;
        CHECK(std::abs(after - std::round(2 * before) / 2) < 1.0 / 256);
    }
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
        const Rect cells = cellsInView(scene.map, camera, size, highest);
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
    const auto reach = [&](Fixed highest) { return cellsInView(map, camera, {1, 100}, highest).right(); };
    measureClearances(map, 0);
    CHECK(reach(30) == 3);
    for (Tile& tile : map.tiles.values()) tile.openToSky = true;
    CHECK(reach(1) == 3);
    CHECK(reach(30) >= 10);
}

}  // namespace castellan
