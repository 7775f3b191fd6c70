#pragma once

#include <functional>

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan {

/// The attempt that finished, or else the last.
struct Playthrough {
    World world;
    std::vector<Command> commands;
    std::string failure;  ///< Where and why; empty if the level was finished.
    int attempts = 0;
};

/// Lets the bot play, and start the level again when it fails, as a player would. It always ends. `watch` sees
/// the attempt under way after each second of play.
Playthrough solve(const World& start, const std::function<void(const Playthrough&)>& watch = {});

}  // namespace castellan
