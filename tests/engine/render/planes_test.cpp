#include <hwy/targets.h>

#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// An open map, whose first `cells` have a floor and ceiling of this size, and the rest of 64 by 64.
std::unique_ptr<OwnedScene> partlyLaidWith(Size picture, int cells, Size map, Rng& rng) {
    auto owned = sceneFrom(std::vector(map.height, std::string(map.width, '.')), rng);
    Planes& planes = owned->scene.planes;
    const int first = static_cast<int>(owned->images.size());
    for (const Size size : {Size{64, 64}, picture}) owned->images.push_back(noise(size, false, rng));
    planes.all = {{first, first}, {first + 1, first + 1}};
    std::fill_n(planes.ofCell.values().begin(), cells, 1);
    bakePlanes(*owned);
    return owned;
}

}  // namespace

TEST_CASE("a large picture is baked in pieces, if it covers over a tenth of a map that is small enough") {
    Rng rng{31};
    const auto piecesAcross = [&](Size picture, int cells, Size map) {
        return 1 << partlyLaidWith(picture, cells, map, rng)->scene.bakedPlanes.pieceBits();
    };
    CHECK(piecesAcross({64, 16}, 100, {10, 10}) == 1);
    CHECK(piecesAcross({128, 32}, 11, {10, 10}) == 2);
    CHECK(piecesAcross({128, 32}, 9, {10, 10}) == 1);
    CHECK(piecesAcross({128, 256}, 100, {10, 10}) == 4);
    CHECK(piecesAcross({512, 512}, 100, {10, 10}) == 1);
    CHECK(piecesAcross({96, 96}, 100, {10, 10}) == 1);
    CHECK(piecesAcross({128, 128}, 510, {510, 1}) == 2);
    CHECK(piecesAcross({128, 128}, 511, {1, 511}) == 1);
    CHECK(piecesAcross({256, 256}, 254, {254, 1}) == 4);
    CHECK(piecesAcross({256, 256}, 255, {255, 1}) == 1);
}

TEST_CASE("planes in pieces look as they do in the plain renderer, and alike on every instruction set") {
    const int side = GENERATE(128, 256);
    const bool lit = GENERATE(false, true);
    constexpr Size kSize{200, 320};
    Rng rng{32};
    int differing = 0;
    constexpr int kTrials = 8;
    for (int trial = 0; trial < kTrials; ++trial) {
        const auto owned = randomSceneWithHeights(rng, lit);
        // Among them is a smaller picture, which is stretched, and one that cannot be baked.
        const std::array sizes{Size{side, side}, Size{side, 16}, Size{32, 64}, Size{96, 50}};
        std::size_t turn = 0;
        for (const PlanePair& pair : owned->scene.planes.all) {
            for (const int texture : {pair.floorTexture, pair.ceilingTexture})
                owned->images[texture] = noise(sizes[turn++ % sizes.size()], false, rng);
        }
        bakePlanes(*owned);
        const Scene& scene = owned->scene;
        REQUIRE(BakedPictures::kSide << scene.bakedPlanes.pieceBits() == side);
        Camera camera = randomFreeCamera(scene, rng);
        camera.fov = Angle::wholeDegrees(30);
        const Arithmetic arithmetic = trial % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
        const Framebuffer scalar = drawn(scene, camera, kSize, {arithmetic, false});
        differing += countDifferences(scalar, drawnPlainly(scene, camera, kSize, Arithmetic::Float));
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            CAPTURE(side, lit, trial, hwy::TargetName(target));
            CHECK(countDifferences(drawn(scene, camera, kSize, {arithmetic, true}), scalar) == 0);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
    CHECK(differing < kTrials * kSize.width * kSize.height / (lit ? 25 : 100));
}

TEST_CASE("the last cell of the widest map that is cut in pieces shows its own floor") {
    Rng rng{33};
    const auto owned = partlyLaidWith({256, 256}, 253, {254, 1}, rng);
    const Camera camera{centreOf({251, 0}), {}, Angle::wholeDegrees(40)};
    const Framebuffer plain = drawnPlainly(owned->scene, camera, {160, 240}, Arithmetic::Float);
    CHECK(countDifferences(drawn(owned->scene, camera, plain.size(), {}), plain) < 160 * 240 / 50);
}

TEST_CASE("at either edge of the widest maps, the ring's top shows the floor beside it") {
    Rng rng{34};
    const int width = GENERATE(1022, 1023, 1024);
    const auto owned = partlyLaidWith({64, 64}, width / 2, {width, 1}, rng);
    for (const auto& [x, degrees] : {std::pair{1, 180}, std::pair{width - 2, 0}}) {
        const Camera camera{centreOf({x, 0}), Angle::wholeDegrees(degrees), {}, Angle::wholeDegrees(-25), 2};
        const Framebuffer plain = drawnPlainly(owned->scene, camera, {160, 120}, Arithmetic::Float);
        CAPTURE(width, x);
        CHECK(countDifferences(drawn(owned->scene, camera, plain.size(), {}), plain) < 160 * 120 / 50);
    }
}

TEST_CASE("a floor that is drawn as the ceiling's image looks as it does alone, at any pitch") {
    Rng rng{35};
    int differing = 0;
    int pixels = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const auto owned = randomScene(rng, trial % 2 == 0);
        Scene& scene = owned->scene;
        scene.planes.all.resize(1);
        std::ranges::fill(scene.planes.ofCell.values(), 0);
        const int side = 64 << rng.below(2);
        for (const int texture : {scene.planes.all[0].floorTexture, scene.planes.all[0].ceilingTexture})
            owned->images[texture] = noise({side, side}, false, rng);
        bakePlanes(*owned);
        REQUIRE(!scene.pairedPlanes.empty());
        Camera camera = randomFreeCamera(scene, rng);
        camera.height.reset();
        const Size size{rng.between(1, 200), rng.between(60, 700)};
        const Arithmetic arithmetic = trial % 4 < 2 ? Arithmetic::Float : Arithmetic::Fixed;
        const Framebuffer mirrored = drawn(scene, camera, size, {arithmetic, false});
        CAPTURE(trial);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            CHECK(countDifferences(drawn(scene, camera, size, {arithmetic, true}), mirrored) == 0);
        }
        hwy::SetSupportedTargetsForTest(0);
        scene.pairedPlanes.clear();
        // The floor's blocks are of other rows, so a pixel at the very edge of a texel may go either way.
        const int differingHere = countDifferences(drawn(scene, camera, size, {arithmetic}), mirrored);
        CHECK(differingHere <= size.width * size.height / 100);
        differing += differingHere;
        pixels += size.width * size.height;
    }
    CHECK(differing < pixels / 1000);
}

}  // namespace castellan
