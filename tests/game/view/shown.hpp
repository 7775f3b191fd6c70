#pragma once

#include "engine/render/renderer.hpp"
#include "game/loader/load_level.hpp"
#include "game/sim/step.hpp"
#include "game/view/world_view.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

/// A map, in play and in view.
struct Shown {
    static LoadedLevel load(const std::string& text) {
        LoadedLevel loaded = loadLevel("shown.json", text, {.analyse = false});
        INFO((loaded.problems.empty() ? "" : describe(loaded.problems.front())));
        REQUIRE(loaded.level);
        return loaded;
    }

    explicit Shown(const std::string& text)
        : loaded(load(text)), world(makeWorld(loaded.level, Difficulty::Medium)), view(world, *loaded.assets) {}

    const Scene& scene(Fixed blend = 1) { return view.show({&world, blend}, camera(), {200, 100}); }
    Camera camera() const { return {world.player.position, world.player.angle, Angle::wholeDegrees(90)}; }
    const Palette& palette() const { return loaded.assets->palette; }
    void run(int ticks, const Command& command = {}) {
        for (int tick = 0; tick < ticks; ++tick) step(world, command);
    }
    std::vector<Sprite> spritesSeenFrom(Cell cell, Face facing) {
        return view.show({&world}, {centreOf(cell), angleOf(facing)}, {200, 100}).sprites;
    }

    LoadedLevel loaded;
    World world;
    WorldView view;
};

}  // namespace castellan
