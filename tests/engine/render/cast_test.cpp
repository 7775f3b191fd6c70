#include "engine/render/cast_strip.hpp"
#include "tests/engine/render/random_scene.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// Calls visit(strip, fan) for each strip of a view.
template <class Real, class Visit>
void castView(const Scene& scene, const Camera& camera, Size size, Visit visit) {
    const Horizon horizon(camera, scene.map, size);
    const Projection<Real> projection(camera, size);
    const Kernels kernels = chooseKernels(true);
    Strip strip;
    for (strip.left = 0; strip.left < size.width; strip.left += kStripWidth) {
        const Fan<Real> fan(projection, strip.left);
        strip.columns = columnsBefore(size.width - strip.left);
        castStrip({scene, kernels, camera.position, horizon}, fan, strip);
        visit(strip, fan);
    }
}

/// Often on a grid line or a corner, and looking along the grid or its diagonals.
Camera awkwardCamera(const Scene& scene, Rng& rng) {
    Camera camera = randomFreeCamera(scene, rng);
    if (rng.chance(1, 2)) camera.position.x = floorToInt(camera.position.x);
    if (rng.chance(1, 2)) camera.position.y = floorToInt(camera.position.y);
    if (rng.chance(1, 2)) camera.angle = Angle::wholeDegrees(45 * rng.below(8));
    return camera;
}

}  // namespace

TEMPLATE_TEST_CASE("walls, planes and sky hold every pixel once between them", "", float, Fixed) {
    Rng rng{41};
    for (int trial = 0; trial < 100; ++trial) {
        const auto owned = randomSceneWithHeights(rng, false);
        const Size size{rng.between(1, 200), rng.between(1, 100)};
        Grid<int> held(size);
        castView<TestType>(owned->scene, awkwardCamera(owned->scene, rng), size,
                           [&](const Strip& strip, const auto& /*fan*/) {
                               const auto count = [&](const Patch& patch) {
                                   forEachColumn(patch.columns, [&](int column) {
                                       for (int y = patch.rows.first[column]; y < patch.rows.end[column]; ++y)
                                           ++held[{strip.left + column, y}];
                                   });
                               };
                               std::ranges::for_each(strip.walls.all(), count);
                               std::ranges::for_each(strip.planes.all(), count);
                               std::ranges::for_each(strip.sky.all(), count);
                           });
        CAPTURE(trial);
        CHECK(std::ranges::count(held.values(), 1) == size.width * size.height);
    }
}

TEMPLATE_TEST_CASE("no column sees between walls that touch at a corner", "", float, Fixed) {
    Rng rng{42};
    const auto owned = sceneFrom({".....", "..#..", ".#.#.", "..#..", "....."}, rng);
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Camera camera{centreOf({2, 2}), Angle::wholeDegrees(45 * eighth), Angle::wholeDegrees(90)};
        castView<TestType>(owned->scene, camera, {101, 40}, [&](const Strip& strip, const auto& /*fan*/) {
            for (const WallPatch& wall : strip.walls.all()) CHECK(wall.boundary.distance == kHalf);
        });
    }
}

TEMPLATE_TEST_CASE("depth holds down a corridor of a thousand cells", "", float, Fixed) {
    Rng rng{43};
    const auto owned = sceneFrom({std::string(1000, '.')}, rng);
    const Camera camera{centreOf({0, 0}), {}, Angle::wholeDegrees(10)};
    int ends = 0;
    castView<TestType>(owned->scene, camera, {1281, 40}, [&](const Strip& strip, const auto& fan) {
        for (const WallPatch& wall : strip.walls.all()) {
            if (wall.boundary.face != Face::West) continue;
            ends += std::popcount(wall.columns);
            CHECK(static_cast<double>(fan.depthOf(wall.boundary, firstOf(wall.columns))) == Approx(999.5).margin(0.01));
        }
    });
    // A focal length of 7,321 pixels makes the far wall 7.3 wide, about the centre of the middle column.
    CHECK(ends == 7);
}

TEST_CASE("a column notes only its nearest grates") {
    Rng rng{44};
    const auto owned = sceneFrom({"." + std::string(Strip::kMostGrates + 5, ':')}, rng);
    castView<float>(owned->scene, {centreOf({0, 0}), {}, Angle::wholeDegrees(10)}, {31, 40},
                    [&](const Strip& strip, const auto& /*fan*/) {
                        Fixed nearest = 1;
                        for (const WallPatch& grate : strip.grates.all()) {
                            if ((grate.columns & onlyColumn(15)) != 0)
                                CHECK(grate.boundary.distance == std::exchange(nearest, nearest + 1));
                        }
                        CHECK(nearest == Strip::kMostGrates + 1);
                    });
}

TEST_CASE("leaping open space finds what stepping finds, even a block that has slid") {
    Rng rng{45};
    std::vector<std::string> rows(200, std::string(200, '.'));
    for (int pillar = 0; pillar < 60; ++pillar) rows[rng.below(90)][rng.below(200)] = "#|"[pillar % 2];
    rows[150][100] = 'P';
    const auto owned = sceneFrom(rows, rng);
    Scene& stepped = owned->scene;
    Scene leapt = stepped;
    measureClearances(leapt.map, 2);
    CHECK(leapt.map.tiles[{110, 150}].clearance == 7);
    for (Scene* scene : {&stepped, &leapt}) {
        liftBlock(scene->map, 0);
        placeBlock(scene->map, 0, {102, 150});
    }
    for (int trial = 0; trial < 40; ++trial) {
        const Position position{Fixed::ratio(rng.below(200 * 16), 16), 91 + Fixed::ratio(rng.below(109 * 16), 16)};
        const Angle angle = trial % 4 == 0   ? Angle::wholeDegrees(90 * rng.below(4))
                            : trial % 4 == 1 ? Angle::toward(centreOf({102, 150}) - position)
                                             : Angle{rng.next()};
        const Camera camera{position, angle, Angle::wholeDegrees(30)};
        const RenderOptions options{trial % 3 == 0 ? Arithmetic::Float : Arithmetic::Fixed};
        CAPTURE(trial);
        // A ray through the very corner of a cell may pass on either side of it.
        CHECK(countDifferences(drawn(leapt, camera, {200, 20}, options), drawn(stepped, camera, {200, 20}, options)) <=
              40);
    }
}

}  // namespace castellan
