#pragma once

#include <cstdint>

namespace castellan {

enum class Arithmetic : std::uint8_t { Float, Fixed };

/// Steps of the method that can be taken away, to show why they exist.
struct Switches {
    bool flipSides = true;
    bool nearWallOffset = true;
    bool depthAlongAxis = true;
    bool perspectiveCorrect = true;
    int fractionBits = 16;  ///< Of the fixed-point renderer.

    friend constexpr bool operator==(const Switches&, const Switches&) = default;
};

struct RenderOptions {
    Arithmetic arithmetic = Arithmetic::Float;
    bool simd = true;
    int threads = 1;
    Switches switches;
};

}  // namespace castellan
