#pragma once

#include <bitset>

#include "engine/platform/input.hpp"
#include "game/screens/settings/settings.hpp"
#include "game/sim/command.hpp"

namespace castellan {

/// Gathers keys, mouse and gamepad between ticks, and gives each tick its Command.
class Controls {
public:
    explicit Controls(const Settings& settings) : settings_(settings) {}

    void handle(const Input& input);
    /// Lets go of everything.
    void clear();

    /// How far an action's keys are pressed now, from 0 to 1, past the dead zone.
    float strength(InputAction action) const;
    /// A stick then turns more slowly, if the player wants that help.
    void setAimOnEnemy(bool isOnEnemy) { isAimOnEnemy_ = isOnEnemy; }
    /// A tap shorter than a tick counts for one tick.
    Command takeCommand(Angle pitch = {});

    /// How far the view is ahead of the player's angle, `blend` of the way through a tick. Keys turn it smoothly
    /// between ticks, and the mouse at once.
    Angle viewOffset(double blend) const;
    /// Likewise, the pitch of the view, from that of the player.
    Angle viewPitch(Angle pitch, double blend) const;

private:
    float strength(Key key) const;
    float strengthOrTap(InputAction action) const;
    Angle heldTurn(InputAction action, Angle keyRate) const;
    Angle takeTilt(Angle pitch);

    const Settings& settings_;
    std::array<float, kKeyCount> amounts_{};
    std::bitset<kInputActionCount> tapped_;
    int weaponSteps_ = 0;
    bool isAimOnEnemy_ = false;
    Angle mouseTurn_;
    Angle lastHeldTurn_;
    double mouseTiltDegrees_ = 0;
    Angle lastHeldTilt_;
};

}  // namespace castellan
