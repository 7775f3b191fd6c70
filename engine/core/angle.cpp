#include "engine/core/angle.hpp"

#include <algorithm>
#include <cmath>

namespace castellan {
namespace {

constexpr std::int64_t kUnit = std::int64_t{1} << kUnitBits;
constexpr std::int64_t kQuarterTurn = std::int64_t{1} << 30;
constexpr std::int64_t kHalfPi = 1686629713;
constexpr std::int64_t kTanOfSixteenthTurn = 444758426;

std::int64_t times(std::int64_t a, std::int64_t b) {
    return (a * b + kUnit / 2) >> kUnitBits;
}

/// Taylor series, for up to an eighth of a turn.
Vec2<std::int64_t> octantDirection(std::int64_t turn) {
    const std::int64_t radians = times(turn, kHalfPi);
    const std::int64_t square = times(radians, radians);
    std::int64_t cosine = kUnit;
    std::int64_t sine = kUnit;
    for (int n = 12; n > 0; n -= 2) {
        cosine = kUnit - times(cosine, square) / (n * (n - 1));
        sine = kUnit - times(sine, square) / (n * (n + 1));
    }
    return {cosine, times(sine, radians)};
}

/// Taylor series, for a slope from -1 to 1. Steep slopes are measured from the diagonal, where it converges fast.
std::int64_t arctangent(std::int64_t slope) {
    if (slope > kTanOfSixteenthTurn) return kQuarterTurn / 2 + arctangent((slope - kUnit) * kUnit / (slope + kUnit));
    const std::int64_t square = times(slope, slope);
    std::int64_t sum = 0;
#pragma GCC unroll 10
    for (int n = 19; n > 0; n -= 2) sum = kUnit / n - times(sum, square);
    return sum * slope / kHalfPi;
}

}  // namespace

Angle Angle::fromDegrees(double degrees) {
    return fromRaw(std::llround(std::fmod(degrees, 360) / 360 * 4294967296.0));
}

Angle Angle::toward(Position displacement) {
    const std::int64_t x = std::abs(std::int64_t{displacement.x.raw});
    const std::int64_t y = std::abs(std::int64_t{displacement.y.raw});
    if (x == 0 && y == 0) return {};
    std::int64_t turn = arctangent(std::min(x, y) * kUnit / std::max(x, y));
    if (y > x) turn = kQuarterTurn - turn;
    if (displacement.x < 0) turn = 2 * kQuarterTurn - turn;
    return fromRaw(displacement.y < 0 ? -turn : turn);
}

Vec2<std::int64_t> preciseDirection(Angle angle) {
    const std::int64_t turn = angle.raw % kQuarterTurn;
    Vec2<std::int64_t> unit = octantDirection(std::min(turn, kQuarterTurn - turn));
    if (turn > kQuarterTurn / 2) unit = {unit.y, unit.x};
    for (std::int64_t quarters = angle.raw / kQuarterTurn; quarters > 0; --quarters) unit = {-unit.y, unit.x};
    return unit;
}

Position direction(Angle angle) {
    const Vec2<std::int64_t> unit = preciseDirection(angle);
    return {Fixed::saturated(times(unit.x, Fixed::kOne)), Fixed::saturated(times(unit.y, Fixed::kOne))};
}

}  // namespace castellan
