#pragma once

#include <algorithm>
#include <cmath>

#include "engine/gfx/palette.hpp"

namespace castellan::artgen {

/// sRGB, each channel from 0 to 1.
struct Colour {
    float r = 0;
    float g = 0;
    float b = 0;

    friend constexpr Colour operator+(Colour a, Colour c) { return {a.r + c.r, a.g + c.g, a.b + c.b}; }
    friend constexpr Colour operator*(Colour a, Colour c) { return {a.r * c.r, a.g * c.g, a.b * c.b}; }
    friend constexpr Colour operator*(Colour a, float scale) { return {a.r * scale, a.g * scale, a.b * scale}; }
};

constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// 0 at `from`, 1 at `to` and smooth between; `from` may be the greater.
constexpr float smoothstep(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

constexpr Colour blend(Colour from, Colour to, float share) {
    return from * (1 - share) + to * share;
}

constexpr Colour colourOf(Rgb colour) {
    return {colour.r / 255.0F, colour.g / 255.0F, colour.b / 255.0F};
}

inline Rgb rgbOf(Colour colour) {
    const auto channel = [](float value) { return static_cast<std::uint8_t>(std::lround(saturate(value) * 255)); };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

}  // namespace castellan::artgen
