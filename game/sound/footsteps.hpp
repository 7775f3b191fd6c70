#pragma once

#include <string_view>

#include "engine/core/fixed.hpp"

namespace castellan {

struct Command;
struct Player;

class Footsteps {
public:
    /// The sound of the player's feet in the tick that `command` has just driven, or none.
    std::string_view after(const Command& command, const Player& player);

private:
    Fixed sinceLastStep_;  ///< In cells.
    Fixed fallen_;
    bool leftFootNext_ = true;
};

}  // namespace castellan
