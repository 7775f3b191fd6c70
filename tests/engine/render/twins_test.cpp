#include <hwy/targets.h>

#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("vector kernels write the same bytes as their scalar twins, on every instruction set here") {
    Rng rng{11};
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (int trial = 0; trial < 120; ++trial) {
        const auto owned = (rng.chance(1, 2) ? randomScene : randomSceneWithHeights)(rng, trial % 3 != 0);
        const Camera camera = randomFreeCamera(owned->scene, rng);
        const Size size{rng.between(1, 150), rng.chance(1, 3) ? rng.between(1, 40) : rng.between(1, 700)};
        const Arithmetic arithmetic = trial % 2 == 0 ? Arithmetic::Float : Arithmetic::Fixed;
        const Framebuffer scalar = drawn(owned->scene, camera, size, {arithmetic, false});
        for (const std::int64_t target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            INFO("trial " << trial << " on " << hwy::TargetName(target));
            CHECK(countDifferences(drawn(owned->scene, camera, size, {arithmetic, true}), scalar) == 0);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST_CASE("neither threads nor earlier frames change a pixel") {
    Rng rng{12};
    Renderer renderer;
    const Size size{1203, 700};
    Framebuffer frame(size);
    for (int trial = 0; trial < 8; ++trial) {
        const auto owned = (trial % 4 == 0 ? randomScene : randomSceneWithHeights)(rng, trial % 2 == 0);
        const Camera camera = randomFreeCamera(owned->scene, rng);
        renderer.draw(owned->scene, camera, {.threads = 2 + trial / 4}, frame, size);
        CHECK(countDifferences(frame, drawn(owned->scene, camera, size, {})) == 0);
    }
}

TEST_CASE("extreme cameras, frames and sprites draw safely, and the same in vector and scalar") {
    Rng rng{13};
    const auto owned = randomScene(rng, true);
    for (const Size size : {Size{1, 1}, Size{7680, 2}, Size{2, 4320}, Size{320, 90}}) {
        for (const int fov : {kNarrowestFovDegrees, kWidestFovDegrees}) {
            for (const Position position :
                 {Position{0, 0}, Position{12, 12}, Position{-5, 900}, Position{Fixed::fromRaw(1), 5}}) {
                const ImageView image = owned->images[0].view();
                owned->scene.sprites = {{image, position},
                                        {image, position + Position{kHalf / 4, kHalf}, 30000, -30000},
                                        {image, {1, 1}, Fixed::fromRaw(1)}};
                for (const Arithmetic arithmetic : {Arithmetic::Float, Arithmetic::Fixed}) {
                    const Camera camera{position, Angle::wholeDegrees(45 * rng.below(8)), Angle::wholeDegrees(fov)};
                    CHECK(countDifferences(drawn(owned->scene, camera, size, {arithmetic, true}),
                                           drawn(owned->scene, camera, size, {arithmetic, false})) == 0);
                }
            }
        }
    }
}

TEST_CASE("the least turn that a mouse makes moves the picture") {
    Rng rng{15};
    const auto owned = sceneFrom({"......", "......"}, rng);
    const Camera camera{centreOf({0, 0}), Angle::wholeDegrees(10)};
    const Camera turned{camera.position, camera.angle + Angle::fromDegrees(0.01)};
    const RenderOptions fixed{Arithmetic::Fixed};
    CHECK(countDifferences(drawn(owned->scene, camera, {640, 480}, fixed),
                           drawn(owned->scene, turned, {640, 480}, fixed)) > 0);
}

}  // namespace castellan
