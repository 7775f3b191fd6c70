#pragma once

#include <cmath>

#include "engine/core/vec2.hpp"

// What lets one template serve both kinds of `Real`: float and Fixed.
namespace castellan {

using std::abs;

inline int floorToInt(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

inline float fraction(float value) {
    return value - static_cast<float>(floorToInt(value));
}

template <class Real>
constexpr Vec2<Real> toReal(Position position) {
    return {static_cast<Real>(position.x), static_cast<Real>(position.y)};
}

}  // namespace castellan
