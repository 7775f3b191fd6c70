#include "engine/platform/gamepad.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace castellan {
namespace {

// Apart, so that a stick held near half-way does not chatter.
constexpr float kPressAbove = 0.6F;
constexpr float kReleaseBelow = 0.4F;

Key keyOfButton(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return Key::PadA;
        case SDL_CONTROLLER_BUTTON_B: return Key::PadB;
        case SDL_CONTROLLER_BUTTON_X: return Key::PadX;
        case SDL_CONTROLLER_BUTTON_Y: return Key::PadY;
        case SDL_CONTROLLER_BUTTON_BACK: return Key::PadBack;
        case SDL_CONTROLLER_BUTTON_GUIDE: return Key::PadGuide;
        case SDL_CONTROLLER_BUTTON_START: return Key::PadStart;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Key::PadLeftClick;
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Key::PadRightClick;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Key::PadLeftBumper;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Key::PadRightBumper;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::PadUp;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::PadDown;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::PadLeft;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::PadRight;
        default: return Key::None;
    }
}

}  // namespace

Gamepads::~Gamepads() {
    std::vector<Input> unheard;
    poll(false, unheard);
}

void Gamepads::poll(bool enabled, std::vector<Input>& events) {
    const bool wasEnabled = std::exchange(enabled_, enabled);
    if (!enabled) {
        while (!pads_.empty()) disconnect(pads_.begin()->first, events);
        if (wasEnabled) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        return;
    }
    if (!wasEnabled) {
        // The window and the signals are not SDL's.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        for (int device = 0; device < SDL_NumJoysticks(); ++device) connect(device);
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_CONTROLLERDEVICEADDED: connect(event.cdevice.which); break;
            case SDL_CONTROLLERDEVICEREMOVED: disconnect(event.cdevice.which, events); break;
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                set(event.cbutton.which, keyOfButton(event.cbutton.button), event.cbutton.state, events);
                break;
            case SDL_CONTROLLERAXISMOTION:
                moveAxis(event.caxis.which, event.caxis.axis, 1.F * event.caxis.value / SDL_JOYSTICK_AXIS_MAX, events);
                break;
            default: break;
        }
    }
}

void Gamepads::connect(int device) {
    const int pad = SDL_JoystickGetDeviceInstanceID(device);
    if (!pads_.contains(pad) && SDL_GameControllerOpen(device) != nullptr) pads_[pad] = {};
}

void Gamepads::disconnect(int pad, std::vector<Input>& events) {
    for (Key key = Key::PadA; indexOf(key) < kKeyCount; key = keyAfter(key, 1)) set(pad, key, 0, events);
    if (pads_.erase(pad) > 0) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
}

void Gamepads::moveAxis(int pad, int axis, float position, std::vector<Input>& events) {
    const auto bothWays = [&](Key negative, Key positive) {
        set(pad, negative, std::clamp(-position, 0.F, 1.F), events);
        set(pad, positive, std::max(position, 0.F), events);
    };
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return bothWays(Key::LeftStickLeft, Key::LeftStickRight);
        case SDL_CONTROLLER_AXIS_LEFTY: return bothWays(Key::LeftStickUp, Key::LeftStickDown);
        case SDL_CONTROLLER_AXIS_RIGHTX: return bothWays(Key::RightStickLeft, Key::RightStickRight);
        case SDL_CONTROLLER_AXIS_RIGHTY: return bothWays(Key::RightStickUp, Key::RightStickDown);
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return set(pad, Key::PadLeftTrigger, position, events);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return set(pad, Key::PadRightTrigger, position, events);
        default: return;
    }
}

void Gamepads::set(int pad, Key key, float amount, std::vector<Input>& events) {
    const auto found = pads_.find(pad);
    if (found == pads_.end() || std::exchange(found->second[indexOf(key)], amount) == amount) return;
    // A pad that lies idle does not let go of what another holds.
    for (const auto& [other, amounts] : pads_) amount = std::max(amount, amounts[indexOf(key)]);
    if (isAnalogue(key)) events.push_back({.kind = Input::Kind::Tilt, .key = key, .place = key, .amount = amount});

    const bool wasPressed = pressed_[indexOf(key)];
    if (wasPressed ? amount < kReleaseBelow : amount > kPressAbove) {
        pressed_.flip(indexOf(key));
        events.push_back(wasPressed ? releaseOf(key) : pressOf(key));
    }
}

}  // namespace castellan
