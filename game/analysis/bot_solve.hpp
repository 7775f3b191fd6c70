#pragma once

#include "game/sim/command.hpp"
#include "game/sim/world.hpp"

namespace castellan {

inline constexpr int kMostAttempts = 8;

/// The attempt that finished, or else the last.
struct Playthrough {
    World world;
    std::vector<Command> commands;
    std::string failure;  ///< Where and why; empty if the level was finished.
    int attempts = 0;
};

/// Lets the bot play, and start the level again when it fails, as a player would. It always ends.
Playthrough solve(const World& start);

}  // namespace castellan
