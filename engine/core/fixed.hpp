#pragma once

#include <compare>
#include <cstdint>

namespace castellan {

/// A 16.16 number. Products and quotients go through 64 bits; a quotient too large to hold saturates.
struct Fixed {
    static constexpr int kFractionBits = 16;
    static constexpr std::int32_t kOne = 1 << kFractionBits;

    std::int32_t raw = 0;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw(whole * kOne) {}
    Fixed(double) = delete;  ///< Say Fixed::nearest, so that floating point never slips in unseen.

    static constexpr Fixed fromRaw(std::int32_t raw) {
        Fixed value;
        value.raw = raw;
        return value;
    }
    static constexpr Fixed saturated(std::int64_t raw) {
        return fromRaw(static_cast<std::int32_t>(raw > INT32_MAX ? INT32_MAX : raw < -INT32_MAX ? -INT32_MAX : raw));
    }
    static constexpr Fixed ratio(std::int64_t top, std::int64_t bottom) { return saturated(top * kOne / bottom); }
    static constexpr Fixed nearest(double value) {
        const double held = value > 32768 ? 32768 : value >= -32768 ? value : -32768;
        return saturated(static_cast<std::int64_t>(held * kOne + (held < 0 ? -0.5 : 0.5)));
    }

    explicit constexpr operator float() const { return static_cast<float>(raw) / kOne; }
    explicit constexpr operator double() const { return static_cast<double>(raw) / kOne; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return fromRaw(-a.raw); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return fromRaw(a.raw + b.raw); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return fromRaw(a.raw - b.raw); }
    friend constexpr Fixed operator*(Fixed a, int b) { return fromRaw(a.raw * b); }
    friend constexpr Fixed operator/(Fixed a, int b) { return fromRaw(a.raw / b); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return fromRaw(static_cast<std::int32_t>((std::int64_t{a.raw} * b.raw + kOne / 2) >> kFractionBits));
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        if (b.raw == 0) return fromRaw(a.raw < 0 ? -INT32_MAX : INT32_MAX);
        return ratio(a.raw, b.raw);
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
};

inline constexpr Fixed kHalf = Fixed::ratio(1, 2);

constexpr int floorToInt(Fixed value) {
    return value.raw >> Fixed::kFractionBits;
}

constexpr Fixed fraction(Fixed value) {
    return Fixed::fromRaw(value.raw & (Fixed::kOne - 1));
}

constexpr Fixed abs(Fixed value) {
    return value.raw < 0 ? -value : value;
}

}  // namespace castellan
