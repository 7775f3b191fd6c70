#pragma once

#include <string>

#include "engine/gfx/draw.hpp"
#include "game/hud/hud.hpp"
#include "game/loader/load_level.hpp"
#include "game/sim/step.hpp"

namespace castellan {

/// A map in play, with its HUD.
struct Played {
    LoadedLevel loaded;
    World world;
    Hud hud;
    HudOptions options;

    explicit Played(std::string map)
        : loaded(loadLevel("played.json", std::move(map), {.analyse = false})),
          world(makeWorld(levelOrFault(), Difficulty::Medium)),
          hud(world, *loaded.assets) {}

    std::shared_ptr<const Level> levelOrFault() const {
        if (!loaded.level) throw std::runtime_error(describe(loaded.problems.front()));
        return loaded.level;
    }

    void run(int ticks, const Command& command = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step(world, command);
            hud.observe(world);
        }
    }

    void happen(const Event& event) {
        world.events = {event};
        hud.observe(world);
    }

    /// Over a background of one colour.
    Grid<ColourIndex> picture(Size size = {320, 200}, ColourIndex background = 0) const {
        Framebuffer frame(size);
        fillRect(frame, rectOf(size), background);
        hud.draw(frame, world, {.angle = world.player.angle}, options);
        Grid<ColourIndex> pixels(size);
        forEachCell(rectOf(size), [&](Pixel at) { pixels[at] = frame[at]; });
        return pixels;
    }
};

/// The smallest rectangle that holds every difference.
inline Rect changeBetween(const Grid<ColourIndex>& before, const Grid<ColourIndex>& after) {
    Pixel least{before.width(), before.height()};
    Pixel most{-1, -1};
    forEachCell(rectOf(before.size()), [&](Pixel at) {
        if (before[at] == after[at]) return;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    });
    return {least.x, least.y, most.x + 1 - least.x, most.y + 1 - least.y};
}

}  // namespace castellan
