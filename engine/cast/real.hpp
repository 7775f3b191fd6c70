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

/// As floorToInt, and quicker, for a value that is not negative.
inline int wholePartOf(float value) {
    return static_cast<int>(value);
}

inline int wholePartOf(Fixed value) {
    return floorToInt(value);
}

template <class Real>
constexpr Vec2<Real> toReal(Position position) {
    return {static_cast<Real>(position.x), static_cast<Real>(position.y)};
}

}  // namespace castellan
