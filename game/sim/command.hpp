#pragma once

#include <cstdint>

#include "game/content/definitions.hpp"

namespace castellan {

inline constexpr int kFullThrottle = 100;

/// What a held turning key adds to Command::turn each tick.
inline constexpr Angle kWalkingTurn = Angle::fromRaw(Angle::wholeDegrees(140).raw / kTicksPerSecond);
inline constexpr Angle kRunningTurn = Angle::fromRaw(Angle::wholeDegrees(245).raw / kTicksPerSecond);

inline constexpr Angle kSteepestPitch = Angle::wholeDegrees(30);

constexpr Angle tilted(Angle pitch, Angle tilt) {
    const std::int64_t steepest = kSteepestPitch.raw;
    return Angle::fromRaw(std::clamp(std::int64_t{pitch.signedRaw()} + tilt.signedRaw(), -steepest, steepest));
}

/// The game's whole input for one tick. Buttons say what is held; the simulation finds the presses.
struct Command {
    std::int8_t forward = 0;  ///< Up to kFullThrottle either way.
    std::int8_t strafe = 0;   ///< Likewise; right is positive.
    Angle turn;               ///< Clockwise, applied whole before moving.
    bool run = false;
    bool fire = false;
    bool use = false;
    std::int8_t weaponSlot = 0;  ///< From 1; 0 asks for none.
    std::int8_t weaponStep = 0;  ///< 1 for the next weapon, -1 for the one before.
    Angle tilt;                  ///< Upward.
    bool keepsWeapon = false;    ///< A new one that is picked up is not taken in hand.

    friend bool operator==(const Command&, const Command&) = default;
};

}  // namespace castellan
