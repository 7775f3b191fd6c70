#include "engine/platform/gamepad.hpp"

#include <algorithm>

namespace castellan {
namespace {

// Apart, so that a stick held near half-way does not chatter.
constexpr float kPressAbove = 0.6F;
constexpr float kReleaseBelow = 0.4F;

}  // namespace

void Gamepad::move(PadAxis axis, float position, std::vector<Input>& events) {
    const auto bothWays = [&](Key negative) {
        tilt(negative, std::max(0.F, -position), events);
        tilt(keyAfter(negative, 1), std::max(0.F, position), events);
    };
    // Only the far half of the travel counts: other devices have a stick here, which rests in the middle.
    const float pull = std::clamp(position * 2, 0.F, 1.F);
    switch (axis) {
        case PadAxis::LeftX: return bothWays(Key::LeftStickLeft);
        case PadAxis::LeftY: return bothWays(Key::LeftStickUp);
        case PadAxis::RightX: return bothWays(Key::RightStickLeft);
        case PadAxis::RightY: return bothWays(Key::RightStickUp);
        case PadAxis::CrossX: return bothWays(Key::PadLeft);
        case PadAxis::CrossY: return bothWays(Key::PadUp);
        case PadAxis::LeftTrigger: return tilt(Key::PadLeftTrigger, pull, events);
        case PadAxis::RightTrigger: return tilt(Key::PadRightTrigger, pull, events);
    }
}

void Gamepad::unplug(std::vector<Input>& events) {
    for (Key key = Key::PadA; key < Key::PadLeft; key = keyAfter(key, 1)) events.push_back(releaseOf(key));
    for (Key key = Key::PadLeft; indexOf(key) < kKeyCount; key = keyAfter(key, 1)) tilt(key, 0, events);
}

void Gamepad::tilt(Key key, float amount, std::vector<Input>& events) {
    if (amounts_[indexOf(key)] == amount) return;
    amounts_[indexOf(key)] = amount;
    if (isAnalogue(key)) events.push_back({.kind = Input::Kind::Tilt, .key = key, .place = key, .amount = amount});

    bool& pressed = pressed_[indexOf(key)];
    if (pressed ? amount < kReleaseBelow : amount > kPressAbove) {
        pressed = !pressed;
        events.push_back(pressed ? pressOf(key) : releaseOf(key));
    }
}

Key padButton(unsigned number) {
    constexpr unsigned kCount = indexOf(Key::PadLeft) - indexOf(Key::PadA);
    return number < kCount ? keyAfter(Key::PadA, static_cast<int>(number)) : Key::None;
}

}  // namespace castellan
