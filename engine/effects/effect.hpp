#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/vec2.hpp"

namespace castellan {

enum class Effect : std::uint8_t { Tunnel, Flower, Kaleidoscope };
inline constexpr std::array<std::string_view, 3> kEffectNames{"tunnel", "flower", "kaleidoscope"};

struct EffectPoint {
    Vec2<double> uv;   ///< In whole textures, which repeat.
    double light = 1;  ///< From 0 to 1.
};

/// What a point of the picture shows before any displacement. It is measured from the centre, in half heights.
EffectPoint effectPoint(Effect effect, Vec2<double> point);

}  // namespace castellan
