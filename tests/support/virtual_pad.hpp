#pragma once

#include <SDL.h>
#include <fmt/core.h>

#include <array>

namespace castellan {

/// A device inside SDL, plugged in while it lives. It numbers its controls as a Bluetooth Xbox pad does on Linux,
/// which is not how a wired one does.
class VirtualPad {
public:
    enum Axis : std::uint8_t { LeftX, LeftY, RightX, RightY, RightTrigger, LeftTrigger, kAxisCount };
    enum Button : std::uint8_t { A = 0, B = 1, X = 3, Y = 4, Start = 11, kButtonCount };

    /// Without a layout it is some other joystick, such as a mouse or a case's lights can pass for.
    explicit VirtualPad(bool hasLayout = true) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const int device = SDL_JoystickAttachVirtual(
            hasLayout ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN, kAxisCount, kButtonCount, 1);
        joystick_ = SDL_JoystickOpen(device);
        if (hasLayout) describe();
        for (const Axis trigger : {LeftTrigger, RightTrigger}) move(trigger, -1);
        SDL_JoystickUpdate();  // Where an axis is first seen is where it rests.
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(joystick_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    /// From -1 to 1. A trigger rests at -1.
    void move(Axis axis, float position) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(position < 0 ? position * 32768 : position * 32767));
    }
    void set(Button button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }
    /// Such as SDL_HAT_UP.
    void setCross(Uint8 direction) { SDL_JoystickSetVirtualHat(joystick_, 0, direction); }

private:
    void describe() {
        const SDL_JoystickGUID guid = SDL_JoystickGetGUID(joystick_);
        std::array<char, 33> id{};
        SDL_JoystickGetGUIDString(guid, id.data(), id.size());
        SDL_GameControllerAddMapping(
            fmt::format("{},Wireless,a:b0,b:b1,x:b3,y:b4,start:b11,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
                        "leftx:a0,lefty:a1,rightx:a2,righty:a3,righttrigger:a4,lefttrigger:a5,crc:{:02x}{:02x},",
                        id.data(), guid.data[3], guid.data[2])
                .c_str());
    }

    SDL_Joystick* joystick_ = nullptr;
};

}  // namespace castellan
