#include <hwy/targets.h>

#include "engine/cast/cast_ray.hpp"
#include "engine/render/projection.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("vector kernels write the same bytes as their scalar twins, on every instruction set here") {
    Rng rng{11};
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (int trial = 0; trial < 80; ++trial) {
        const auto owned = randomScene(rng, trial % 3 != 0);
        const Camera camera = randomCamera(owned->scene, rng);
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
        const auto owned = randomScene(rng, trial % 2 == 0);
        const Camera camera = randomCamera(owned->scene, rng);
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

TEST_CASE("the cells in view are just those within the bounds of every column's ray") {
    Rng rng{14};
    for (int trial = 0; trial < 30; ++trial) {
        const auto owned = randomScene(rng, false);
        for (int pose = 0; pose < 10; ++pose) {
            const Camera camera = randomCamera(owned->scene, rng);
            const Size size{rng.between(1, 500), 100};
            const Projection<Fixed> projection(camera, size);
            Cell low = cellAt(camera.position);
            Cell high = low;
            MaskedHits<Fixed> masked;
            for (int x = 0; x < size.width; ++x) {
                const Cell cell = castRay(owned->scene.map, projection.ray(x), masked).cell;
                low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
                high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
            }
            CHECK(cellsInView(owned->scene.map, camera, size) ==
                  Rect{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1});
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
