#pragma once

#include <array>
#include <bitset>
#include <map>
#include <vector>

#include "engine/platform/input.hpp"

namespace castellan {

/// Every gamepad that SDL knows the layout of, as one. An axis is a key for each way that it goes. Needs no window.
class Gamepads {
public:
    Gamepads() = default;
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Appends what has happened since the last call. While not `enabled`, no device is open and nothing is held.
    void poll(bool enabled, std::vector<Input>& events);

private:
    void connect(int device);
    void disconnect(int pad, std::vector<Input>& events);
    void moveAxis(int pad, int axis, float position, std::vector<Input>& events);
    void set(int pad, Key key, float amount, std::vector<Input>& events);

    bool enabled_ = false;
    std::map<int, std::array<float, kKeyCount>> pads_;  ///< By SDL's instance id: how far each key is pressed.
    std::bitset<kKeyCount> pressed_;
};

}  // namespace castellan
