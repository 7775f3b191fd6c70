#include "game/sound/footsteps.hpp"

#include <utility>

#include "game/sim/command.hpp"
#include "game/sim/player/walking.hpp"
#include "game/sim/world.hpp"

namespace castellan {

std::string_view Footsteps::after(const Command& command, const Player& player) {
    // Running down a stair is a row of falls shorter than this.
    constexpr Fixed kHardFall = Fixed::ratio(3, 5);
    if (player.fallSpeed > 0) {
        fallen_ += player.fallSpeed;
    } else if (std::exchange(fallen_, 0) > kHardFall) {
        sinceLastStep_ = 0;
        return "landing";
    }
    // A conveyor moves the player without a step, and a wall stops them in spite of one.
    if (command.forward != 0 || command.strafe != 0) {
        sinceLastStep_ += std::min(length(player.position - player.previousPosition), kRunningSpeed / kTicksPerSecond);
    }
    if (sinceLastStep_ < kStride || player.fallSpeed > 0) return {};
    sinceLastStep_ = 0;
    return std::exchange(leftFootNext_, !leftFootNext_) ? "step-left" : "step-right";
}

}  // namespace castellan
