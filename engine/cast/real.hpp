#pragma once

#include <cmath>
#include <type_traits>

#include "engine/core/vec2.hpp"

// What lets one template serve both kinds of `Real`: float and Fixed.
namespace castellan {

using std::abs;

inline int floorToInt(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

/// It must be in range.
constexpr Fixed toFixed(float value) {
    return Fixed::fromRaw(static_cast<std::int32_t>(value * Fixed::kOne));
}

constexpr Fixed toFixed(Fixed value) {
    return value;
}

/// From a number with Fixed's fraction bits, which may be too large for one.
template <class Real>
constexpr Real fromRaw(std::int64_t raw) {
    if constexpr (std::is_same_v<Real, Fixed>)
        return Fixed::saturated(raw);
    else
        return static_cast<float>(raw) / Fixed::kOne;
}

template <class Real>
constexpr Position toPosition(Vec2<Real> point) {
    return {toFixed(point.x), toFixed(point.y)};
}

template <class Real>
constexpr Vec2<Real> toReal(Position position) {
    return {static_cast<Real>(position.x), static_cast<Real>(position.y)};
}

template <class Real>
constexpr Vec2<Real> cornerOf(Cell cell) {
    return {Real(cell.x), Real(cell.y)};
}

}  // namespace castellan
