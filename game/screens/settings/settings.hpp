#pragma once

#include <span>

#include "engine/core/angle.hpp"
#include "engine/core/rect.hpp"
#include "game/screens/settings/bindings.hpp"
#include "game/view/renderer_mode.hpp"

namespace castellan {

/// The player's choices, kept between runs. A choice among words is held as its place in Option::words.
struct Settings {
    int renderer = 0;  ///< A RendererMode.
    int lines = 0;     ///< About how many rows a frame has; 0 for as many as the window.
    bool fullScreen = false;
    bool vsync = true;
    int frameCap = 0;    ///< Frames a second; 0 leaves it to the monitor.
    int fovDegrees = 0;  ///< 0 follows the window's shape.
    bool shader = true;
    int brightnessPercent = 100;
    bool rendererOverlay = false;

    int statusBar = 0;  ///< A StatusBar.
    bool cornerMap = false;
    bool crosshair = true;
    int textSize = 1;  ///< A TextSize.
    bool hints = true;
    bool pushwallHints = false;
    bool reducedFlashing = false;
    bool bob = true;
    bool switchOnPickup = true;

    int soundPercent = 80;
    int musicPercent = 50;
    bool captions = false;

    int mousePercent = 100;
    bool freeLook = true;
    bool invertLook = false;
    bool alwaysRun = false;
    bool gamepads = true;
    int padTurnPercent = 100;
    int deadZonePercent = 20;
    bool padAimHelp = true;

    Bindings bindings;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Choices for this run only, as from the command line. Each wins over its setting until the player changes that.
/// Without a window, what is not given has its default.
struct Overrides {
    std::optional<RendererMode> renderer;
    std::optional<Size> size;  ///< Of the frame, and of the window when it opens.
    std::optional<Angle> fov;
    bool simd = true;
    std::optional<int> threads;
    bool plain = false;
};

enum class OptionPage : std::uint8_t { Video, Game, Sound, Controls };

/// One setting, as both the file and the menu know it.
struct Option {
    OptionPage page;
    std::string_view name;  ///< In the settings file.
    std::string_view label;
    std::string_view help;
    bool Settings::*toggle = nullptr;  ///< Either this or `number`.
    int Settings::*number = nullptr;
    int least = 0;
    int most = 0;
    int step = 1;
    std::string_view unit;
    std::string_view zeroMeans;  ///< If not empty, 0 is allowed too, and shown as this.
    std::span<const std::string_view> words;
};

std::span<const Option> allOptions();

/// One step up or down. Toggles and words go round; numbers stop at their ends.
void adjust(Settings& settings, const Option& option, int direction);

}  // namespace castellan
