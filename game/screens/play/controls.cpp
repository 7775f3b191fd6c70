#include "game/screens/play/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace castellan {
namespace {

constexpr double kDegreesPerMousePixel = 0.12;
constexpr double kAimFriction = 0.45;

Angle scaled(Angle turn, double factor) {
    return Angle::fromRaw(std::llround(turn.signedRaw() * factor));
}

}  // namespace

void Controls::handle(const Input& input) {
    float& amount = amounts_[indexOf(input.place)];
    switch (input.kind) {
        case Input::Kind::Press:
            if (!isAnalogue(input.place)) amount = 1;
            if (const auto action = settings_.bindings.actionOf(input.place); action && !input.repeat) {
                tapped_.set(indexOf(*action));
                weaponSteps_ += (action == InputAction::NextWeapon) - (action == InputAction::PreviousWeapon);
            }
            break;
        case Input::Kind::Release:
            if (!isAnalogue(input.place)) amount = 0;
            break;
        case Input::Kind::Tilt: amount = input.amount; break;
        case Input::Kind::Look:
            mouseTurn_ += Angle::fromDegrees(input.amount * kDegreesPerMousePixel * settings_.mousePercent / 100);
            if (settings_.freeLook) {
                mouseTiltDegrees_ += (settings_.invertLook ? -input.rise : input.rise) * kDegreesPerMousePixel *
                                     settings_.mousePercent / 100;
                mouseTiltDegrees_ = std::clamp(mouseTiltDegrees_, -90.0, 90.0);
            }
            break;
        case Input::Kind::FocusLost: clear(); break;
        default: break;
    }
}

void Controls::clear() {
    amounts_ = {};
    tapped_.reset();
    weaponSteps_ = 0;
    mouseTurn_ = lastHeldTurn_ = lastHeldTilt_ = {};
    mouseTiltDegrees_ = 0;
}

float Controls::strength(Key key) const {
    const float deadZone = isAnalogue(key) ? settings_.deadZonePercent / 100.F : 0;
    return key == Key::None ? 0 : std::max(0.F, (amounts_[indexOf(key)] - deadZone) / (1 - deadZone));
}

float Controls::strength(InputAction action) const {
    float strongest = 0;
    for (const Key key : settings_.bindings.keysOf(action)) strongest = std::max(strongest, strength(key));
    return strongest;
}

float Controls::strengthOrTap(InputAction action) const {
    const float held = strength(action);
    return held == 0 && tapped_[indexOf(action)] ? 1 : held;
}

Angle Controls::heldTurn(InputAction action, Angle keyRate) const {
    // Squared, for fine aim near the middle.
    const float stick = strength(settings_.bindings.keysOf(action)[kGamepadSlot]);
    const double friction = isAimOnEnemy_ && settings_.padAimHelp ? kAimFriction : 1;
    return stick > 0 ? scaled(kRunningTurn, friction * stick * stick * settings_.padTurnPercent / 100)
                     : scaled(keyRate, strengthOrTap(action));
}

Angle Controls::takeTilt(Angle pitch) {
    const Angle looked = tilted(pitch, Angle::fromDegrees(std::exchange(mouseTiltDegrees_, 0)));
    // Inverting is for the mouse and the stick. A key does what it is named.
    const auto rate = [&](InputAction action) {
        const bool inverts = settings_.invertLook && strength(settings_.bindings.keysOf(action)[kGamepadSlot]) > 0;
        return scaled(heldTurn(action, kWalkingTurn), inverts ? -0.5 : 0.5);
    };
    const bool levels = !settings_.freeLook || strengthOrTap(InputAction::LookAhead) > 0;
    const Angle wanted = levels ? Angle() : tilted(looked, rate(InputAction::LookUp) - rate(InputAction::LookDown));
    lastHeldTilt_ = wanted - looked;
    return wanted - pitch;
}

Command Controls::takeCommand(Angle pitch) {
    const auto throttle = [&](InputAction more, InputAction less) {
        return static_cast<std::int8_t>(std::lround((strengthOrTap(more) - strengthOrTap(less)) * kFullThrottle));
    };
    const auto pressed = [&](InputAction action) { return tapped_[indexOf(action)] || strength(action) > 0.3F; };

    const Angle keyRate = pressed(InputAction::Run) ? kRunningTurn : kWalkingTurn;
    lastHeldTurn_ = heldTurn(InputAction::TurnRight, keyRate) - heldTurn(InputAction::TurnLeft, keyRate);
    Command command{.forward = throttle(InputAction::Forward, InputAction::Back),
                    .strafe = throttle(InputAction::StrafeRight, InputAction::StrafeLeft),
                    .turn = lastHeldTurn_ + std::exchange(mouseTurn_, {}),
                    .run = pressed(InputAction::Run) != settings_.alwaysRun,
                    .fire = pressed(InputAction::Fire),
                    .use = pressed(InputAction::Use),
                    .weaponStep = static_cast<std::int8_t>(std::clamp(weaponSteps_, -1, 1)),
                    .tilt = takeTilt(pitch),
                    .keepsWeapon = !settings_.switchOnPickup};
    weaponSteps_ -= command.weaponStep;
    for (int index = indexOf(InputAction::Weapon1); index <= indexOf(InputAction::Weapon9); ++index) {
        if (tapped_[index]) command.weaponSlot = static_cast<std::int8_t>(index - indexOf(InputAction::Weapon1) + 1);
    }
    tapped_.reset();
    return command;
}

Angle Controls::viewOffset(double blend) const {
    return mouseTurn_ - scaled(lastHeldTurn_, 1 - blend);
}

Angle Controls::viewPitch(Angle pitch, double blend) const {
    return tilted(pitch - scaled(lastHeldTilt_, 1 - blend), Angle::fromDegrees(mouseTiltDegrees_));
}

}  // namespace castellan
