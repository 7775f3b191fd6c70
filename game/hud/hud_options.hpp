#pragma once

#include <cstdint>
#include <string_view>

namespace castellan {

enum class StatusBar : std::uint8_t { Full, Minimal, Off };

struct HudOptions {
    StatusBar statusBar = StatusBar::Full;
    bool crosshair = true;
    bool cornerMap = false;
    bool pushwallHints = false;
    bool reducedFlashing = false;
    bool reducedBob = false;
    std::string_view useKey = "E";  ///< As prompts name it.
};

}  // namespace castellan
