#pragma once

#include <array>
#include <vector>

#include "engine/platform/input.hpp"

namespace castellan {

/// In the order that Linux reports them for an Xbox or PlayStation pad.
enum class PadAxis : std::uint8_t { LeftX, LeftY, LeftTrigger, RightTrigger, RightX, RightY, CrossX, CrossY };

/// Turns gamepads' axes into keys, one for each way that an axis goes.
class Gamepad {
public:
    /// `position` is from -1 to 1. A trigger rests at -1.
    void move(PadAxis axis, float position, std::vector<Input>& events);
    void unplug(std::vector<Input>& events);

private:
    void tilt(Key key, float amount, std::vector<Input>& events);

    std::array<float, kKeyCount> amounts_{};
    std::array<bool, kKeyCount> pressed_{};
};

Key padButton(unsigned number);

}  // namespace castellan
