#include "engine/plain/plain_renderer.hpp"
#include "game/sim/combat/particles.hpp"
#include "game/view/viewport.hpp"
#include "tests/game/sim/random_play.hpp"
#include "tests/game/view/shown.hpp"

namespace castellan {
namespace {

int lightIn(const Scene& scene, Cell cell) {
    return scene.lights.lightAt(cell, centreOf(cell));
}

const std::string kDark = R"({"lighting": {"ambient": 0.25}, )";
constexpr int kDarkLight = kFullLight / 4;

TEST_CASE("a lamp is dark until its signal, and an item's goes with it") {
    Shown shown(kDark + R"("legend": {"p": {"thing": "coins", "light": 3, "sends": "a"}, "l": {"light": 3, "on": "a"}},
        "grid": ["@.p.......l."]})");
    CHECK(lightIn(shown.scene(), {2, 0}) > kDarkLight);
    CHECK(lightIn(shown.scene(), {10, 0}) == kDarkLight);
    shown.run(30, {.forward = kFullThrottle});
    CHECK(lightIn(shown.scene(), {2, 0}) == kDarkLight);
    CHECK(lightIn(shown.scene(), {10, 0}) > kDarkLight);
}

TEST_CASE("a carried lamp goes with its enemy") {
    Shown shown(kDark +
                R"("legend": {"h": {"thing": "hound", "patrol": true, "light": 3}}, "grid": ["@#h..............."]})");
    CHECK(lightIn(shown.scene(), {2, 0}) > kDarkLight);
    shown.run(5 * kTicksPerSecond);
    CHECK(lightIn(shown.scene(), {2, 0}) == kDarkLight);
    CHECK(lightIn(shown.scene(), cellAt(shown.world.actors[0].position)) > kDarkLight);
}

TEST_CASE("a blast lights what it can see while it lasts, and less with reduced flashing") {
    Shown shown(kDark + R"("grid": ["@....#.."]})");
    showEffect(shown.world, shown.world.level->definitions.find("powder-blast"), {centreOf({4, 0}), kHalf});
    shown.run(1);
    const int full = lightIn(shown.scene(), {3, 0}) - kDarkLight;
    CHECK(full > kFullLight / 2);
    CHECK(lightIn(shown.scene(), {6, 0}) == kDarkLight);
    const Scene& tamed = shown.view.show({.world = &shown.world, .reducedFlashing = true}, shown.camera(), {200, 100});
    CHECK(lightIn(tamed, {3, 0}) - kDarkLight < full / 3);
    shown.run(kTicksPerSecond);
    CHECK(lightIn(shown.scene(), {3, 0}) == kDarkLight);
}

TEST_CASE("an open door lets light through") {
    Shown shown(
        kDark +
        R"("areas": [{"x": 3, "y": 0, "width": 3, "height": 3, "ambient": 1}], "grid": ["..#...", ".@D...", "..#..."]})");
    const int before = lightIn(shown.scene(), {1, 1});
    shown.run(kTicksPerSecond, {.use = true});
    CHECK(lightIn(shown.scene(), {1, 1}) > before + kFullLight / 8);
}

TEST_CASE("a lever and a plate show that they have been used, and no longer once the level restarts") {
    Shown shown(
        R"({"legend": {"p": {"floor": "plate", "sends": "a"}, "L": {"wall": "lever", "sends": "a"}}, "grid": ["@pL"]})");
    const World start = shown.world;
    const auto looks = [&] {
        const Scene& scene = shown.scene();
        const auto stemOf = [&](int texture) {
            return Path(shown.world.level->textures[texture].files.at(0)).stem().string();
        };
        return stemOf(scene.planes.over({1, 0}).floorTexture) + ' ' +
               stemOf(scene.textureOf(scene.map[{2, 0}].material, Face::West));
    };
    CHECK(looks() == "plate lever");
    shown.run(20, {.forward = kFullThrottle});
    shown.run(1, {.use = true});
    CHECK(looks() == "plate-down lever-on");
    shown.world = start;
    CHECK(looks() == "plate lever");
}

TEST_CASE("among machines that move and lamps that are carried, the fast renderer draws what the plain one does") {
    constexpr Size kSize{160, 100};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Rng rng{seed};
        Shown shown(kDark + playing::randomMachines(rng).substr(1));
        Viewport viewport;
        viewport.mode = RendererMode::Diff;
        Framebuffer frame(kSize);
        Command command;
        double differing = 0;
        constexpr int kFrames = 20;
        for (int index = 0; index < kFrames; ++index) {
            for (int tick = 0; tick < 30; ++tick) step(shown.world, command = playing::randomCommand(rng, command));
            shown.world.player.health = kMaxHealth;
            Camera camera = shown.camera();
            camera.height = shown.world.player.eye().z;
            viewport.compare({}, {.plain = true}, shown.view.show({&shown.world}, camera, kSize), camera,
                             shown.palette(), frame, kSize);
            differing += viewport.differingShare() / kFrames;
        }
        CAPTURE(seed);
        CHECK(differing < 0.03);
    }
}

}  // namespace
}  // namespace castellan
