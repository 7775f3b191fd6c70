#pragma once

#include "engine/cast/dda.hpp"
#include "engine/render/camera.hpp"

// All that differs between float and fixed. Each works out rays and depths in its own kind of number, then hands the
// pixel loops integers.
namespace castellan {

/// A length in cells with 32 fraction bits.
using Fixed64 = std::int64_t;
inline constexpr int kFixed64Bits = 32;
inline constexpr Fixed64 kFixed64One = Fixed64{1} << kFixed64Bits;

constexpr Fixed64 toFixed64(Fixed value) {
    return Fixed64{value.raw} * Fixed::kOne;
}

constexpr Fixed64 toFixed64(float value) {
    return static_cast<Fixed64>(value * static_cast<float>(kFixed64One));
}

/// The strip of floor that one row of pixels shows. Its numbers may wrap round; `perColumn` has 16 more fraction bits.
struct FloorRow {
    Fixed depth;
    Vec2<Fixed64> atLeft;
    Vec2<Fixed64> perColumn;
};

/// Where something is, as the camera sees it.
struct ViewSpacePoint {
    Fixed64 depth;
    Fixed64 right;
    Fixed64 cellsPerPixel;  ///< Only if it is in front.
};

template <class Real>
class Projection;

template <>
class Projection<float> {
public:
    Projection(const Camera& camera, Size view);

    /// Through the centre of a column. It is one long along the view axis, so depths along it need no correcting.
    Ray<float> ray(int column) const {
        const float offset = static_cast<float>(2 * column + 1 - width_) * halfInverseFocal_;
        return {origin_, {forward_.x - forward_.y * offset, forward_.y + forward_.x * offset}};
    }
    Fixed64 cellsPerPixel(float depth) const { return toFixed64(depth * 2 * halfInverseFocal_); }
    /// For the row whose centre is this many half pixels from the horizon.
    FloorRow floorRow(int halfPixels) const;
    ViewSpacePoint toViewSpace(Position position) const;

private:
    int width_;
    Vec2<float> origin_;
    Vec2<float> forward_;
    float focal_;
    float halfInverseFocal_;
};

template <>
class Projection<Fixed> {
public:
    Projection(const Camera& camera, Size view);

    Ray<Fixed> ray(int column) const {
        const auto rounded = [](std::int64_t wide) {
            constexpr int kDropped = kWideBits - Fixed::kFractionBits;
            return Fixed::fromRaw(static_cast<std::int32_t>((wide + (std::int64_t{1} << (kDropped - 1))) >> kDropped));
        };
        const Vec2<std::int64_t> direction = leftRay_ + rayPerColumn_ * column;
        return {origin_, {rounded(direction.x), rounded(direction.y)}};
    }
    Fixed64 cellsPerPixel(Fixed depth) const { return depth.raw * inverseFocal_ >> Fixed::kFractionBits; }
    FloorRow floorRow(int halfPixels) const;
    ViewSpacePoint toViewSpace(Position position) const;

private:
    /// A ray turns by as little as 1/40000 from one column to the next, which 16 fraction bits would round away.
    static constexpr int kWideBits = 44;

    Position origin_;
    Vec2<std::int64_t> forward_;  ///< kUnitBits
    std::int64_t focal_;          ///< 16 fraction bits
    Fixed64 inverseFocal_;
    Vec2<std::int64_t> rayPerColumn_;
    Vec2<std::int64_t> leftRay_;
    int width_;
};

}  // namespace castellan
