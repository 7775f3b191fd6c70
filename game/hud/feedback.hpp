#pragma once

#include "engine/gfx/palette.hpp"
#include "game/sim/world.hpp"

namespace castellan::hud {

/// Something that starts at full strength and wears off.
struct Countdown {
    int ticksLeft = 0;
    int ticks = 1;

    void start(int length) { ticksLeft = ticks = length; }
    void advance() { ticksLeft = std::max(0, ticksLeft - 1); }
    explicit operator bool() const { return ticksLeft > 0; }
    /// From 1 down to 0, `blend` of the way through the latest tick.
    float strength(Fixed blend = 1) const {
        return ticksLeft == 0 ? 0 : std::min(1.0f, (ticksLeft + 1 - static_cast<float>(blend)) / ticks);
    }
};

struct DamageIndicator {
    Position from;
    Countdown countdown;
};

struct WeaponBob {
    double cells = 0;  ///< Walked so far.
    double swing = 0;  ///< 0 at rest, 1 at a walk.
};

/// What the HUD remembers of the last few seconds.
struct Feedback {
    std::array<DamageIndicator, 4> damageIndicators;
    int damageFlash = 0;    ///< Out of 256.
    Countdown pickupFlash;  ///< Or of a teleport.
    Countdown wince;
    Countdown grin;
    Countdown hit;
    Countdown kill;
    Countdown weaponRise;
    Countdown fight;  ///< Since the player last hurt an enemy, or was hurt by one.
    int deadTicks = 0;
    WeaponBob bob;
    WeaponBob previousBob;
};

void observe(Feedback& feedback, const World& world);

Palette flashed(const Palette& palette, const Feedback& feedback, bool reduced);

/// Radians clockwise from straight ahead.
double bearingOf(Position place, Position viewer, Angle facing);

struct Expression {
    std::string_view tag;
    int frame = 0;
};

Expression expressionOf(const World& world, const Feedback& feedback);

}  // namespace castellan::hud
