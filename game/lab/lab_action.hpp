#pragma once

#include <cstdint>

namespace castellan {

/// What a key asks of the lab. Its panel shows these keys: F, 1 to 4, [ and ], comma and full stop.
enum class LabAction : std::uint8_t {
    Freeze,
    ToggleFlip,
    ToggleNearOffset,
    ToggleDepthAxis,
    TogglePerspective,
    FewerBits,
    MoreBits,
    StepBack,
    StepOn,
};

}  // namespace castellan
