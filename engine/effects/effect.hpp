#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/core/vec2.hpp"

namespace castellan {

enum class Effect : std::uint8_t { Tunnel, Flower, Kaleidoscope };

/// By its lower-case name.
std::optional<Effect> effectNamed(std::string_view name);

struct EffectPoint {
    Vec2<double> uv;   ///< In whole textures, which repeat.
    double light = 1;  ///< From 0 to 1.
};

/// What a point of the picture shows before any displacement. It is measured from the centre, in half heights.
EffectPoint effectPoint(Effect effect, Vec2<double> point);

}  // namespace castellan
