#include "game/screens/settings/settings.hpp"

#include <algorithm>

namespace castellan {
namespace {

using enum OptionPage;
using Text = std::string_view;

constexpr std::array<Text, 3> kStatusBarNames{"full", "minimal", "off"};
constexpr std::array<Text, 3> kTextSizeNames{"small", "normal", "large"};

constexpr Option toggle(OptionPage page, Text name, Text label, bool Settings::*member, Text help) {
    return {.page = page, .name = name, .label = label, .help = help, .toggle = member};
}

constexpr Option choice(OptionPage page, Text name, Text label, int Settings::*member, std::span<const Text> words,
                        Text help) {
    return {.page = page, .name = name, .label = label, .help = help, .number = member, .words = words};
}

struct Steps {
    int least;
    int most;
    int step;
    Text unit;
    Text zeroMeans;
};

constexpr Option number(OptionPage page, Text name, Text label, int Settings::*member, Steps steps, Text help) {
    return {page, name, label, help, nullptr, member, steps.least, steps.most, steps.step, steps.unit, steps.zeroMeans};
}

constexpr std::array kOptions{
    choice(Video, "renderer", "Renderer", &Settings::renderer, kRendererModeNames,
           "Floating point, fixed point, or the two compared."),
    number(Video, "lines", "Resolution", &Settings::lines, {200, 4320, 1, "", "Native"},
           "Pixels stay square and equal in size."),
    toggle(Video, "full-screen", "Full screen", &Settings::fullScreen, "At the desktop's resolution."),
    toggle(Video, "vsync", "Vertical sync", &Settings::vsync, "Wait for the monitor, so that nothing tears."),
    number(Video, "frame-cap", "Frame cap", &Settings::frameCap, {30, 480, 15, " fps", "Auto"},
           "Auto follows the monitor, or else is 70."),
    number(Video, "fov", "Field of view", &Settings::fovDegrees, {50, 130, 5, "°", "Auto"},
           "On Auto, a wider window shows more."),
    number(Video, "brightness", "Brightness", &Settings::brightnessPercent, {50, 200, 10, "%"},
           "Lifts or deepens the shadows."),
    toggle(Video, "shader", "Palette shader", &Settings::shader, "Off, the processor looks the colours up."),
    toggle(Video, "renderer-overlay", "Renderer overlay", &Settings::rendererOverlay,
           "Always name the renderer, and its time a frame."),

    choice(Game, "status-bar", "Status bar", &Settings::statusBar, kStatusBarNames, "Minimal leaves the whole view."),
    toggle(Game, "corner-map", "Corner map", &Settings::cornerMap, "A small map, always in view."),
    toggle(Game, "crosshair", "Crosshair", &Settings::crosshair, "Mark where shots go."),
    choice(Game, "text-size", "Text size", &Settings::textSize, kTextSizeNames, "Of messages, hints and captions."),
    toggle(Game, "hints", "Hints", &Settings::hints, "Prompts to use things, and texts met on the way."),
    toggle(Game, "pushwall-hints", "Secret hints", &Settings::pushwallHints, "Say when the wall ahead can be pushed."),
    toggle(Game, "reduced-flashing", "Reduced flashing", &Settings::reducedFlashing,
           "Soften flashes, and still the moving backgrounds."),
    toggle(Game, "bob", "Weapon bob", &Settings::bob, "The weapon sways as you walk."),
    toggle(Game, "switch-on-pickup", "Take up new weapons", &Settings::switchOnPickup,
           "Off, you keep the one in hand."),

    number(Sound, "sound-volume", "Effects", &Settings::soundPercent, {0, 100, 5, "%"}, "Shots, doors and voices."),
    number(Sound, "music-volume", "Music", &Settings::musicPercent, {0, 100, 5, "%"}, "In levels and menus."),
    toggle(Sound, "captions", "Captions", &Settings::captions, "Say what is heard, and from where."),

    number(Controls, "mouse-sensitivity", "Mouse speed", &Settings::mousePercent, {10, 400, 10, "%"},
           "How far the mouse turns you."),
    toggle(Controls, "free-look", "Look up and down", &Settings::freeLook, "Off, the view stays level. Aim is helped."),
    toggle(Controls, "invert-look", "Invert look", &Settings::invertLook,
           "Push the mouse or stick forward to look down."),
    toggle(Controls, "always-run", "Always run", &Settings::alwaysRun, "The run key then walks."),
    toggle(Controls, "gamepads", "Gamepads", &Settings::gamepads, "Off, every gamepad is ignored."),
    number(Controls, "stick-sensitivity", "Stick speed", &Settings::padTurnPercent, {30, 200, 10, "%"},
           "How fast a gamepad turns you."),
    number(Controls, "dead-zone", "Dead zone", &Settings::deadZonePercent, {0, 50, 5, "%"},
           "Raise this if a stick drifts."),
    toggle(Controls, "stick-aim-help", "Stick aim help", &Settings::padAimHelp,
           "The stick turns you slowly across an enemy."),
};

}  // namespace

std::span<const Option> allOptions() {
    return kOptions;
}

void adjust(Settings& settings, const Option& option, int direction) {
    if (option.toggle != nullptr) {
        settings.*option.toggle = !(settings.*option.toggle);
        return;
    }
    int& value = settings.*option.number;
    if (const int count = static_cast<int>(option.words.size()); count > 0) {
        value = (value + direction + count) % count;
    } else if (!option.zeroMeans.empty() && direction < 0 && value <= option.least) {
        value = 0;
    } else {
        value = std::clamp(value + direction * option.step, option.least, option.most);
    }
}

}  // namespace castellan
