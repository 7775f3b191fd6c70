#pragma once

#include <cstdint>

#include "engine/core/vec2.hpp"

namespace castellan {

/// A whole turn is 2^32, so sums wrap by themselves. 0 is east, and a quarter turn is south.
struct Angle {
    std::uint32_t raw = 0;

    static constexpr Angle fromRaw(std::int64_t raw) { return {static_cast<std::uint32_t>(raw)}; }
    /// Any finite number of degrees.
    static Angle fromDegrees(double degrees);
    static constexpr Angle wholeDegrees(int degrees) { return fromRaw((std::int64_t{degrees} << 32) / 360); }
    /// The heading of a displacement; east if it is zero.
    static Angle toward(Position displacement);

    /// From 0 up to 360.
    constexpr double degrees() const { return raw * (360.0 / 4294967296.0); }
    /// The same turn the short way round: negative is anticlockwise.
    constexpr std::int32_t signedRaw() const { return static_cast<std::int32_t>(raw); }

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator-(Angle a) { return {0 - a.raw}; }
    friend constexpr Angle operator+(Angle a, Angle b) { return {a.raw + b.raw}; }
    friend constexpr Angle operator-(Angle a, Angle b) { return {a.raw - b.raw}; }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
};

inline constexpr int kUnitBits = 30;

/// Cosine and sine with kUnitBits fraction bits. Integers only, so the same on every machine; exact on the axes.
Vec2<std::int64_t> preciseDirection(Angle angle);

/// Cosine and sine.
Position direction(Angle angle);

}  // namespace castellan
