#pragma once

#include "engine/cast/dda.hpp"
#include "engine/cast/tile_map.hpp"
#include "engine/render/camera.hpp"

// Float and fixed each work out rays and depths in their own kind of number, then hand the pixel loops integers.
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

/// Of a number with 16 fraction bits and a length. It wraps round past 32,768 cells, which no row that is drawn
/// reaches.
constexpr Fixed64 wrappingProduct(std::int64_t factor, Fixed64 length) {
    return static_cast<Fixed64>(static_cast<std::uint64_t>(factor) * static_cast<std::uint64_t>(length)) >>
           Fixed::kFractionBits;
}

/// With 16 fraction bits.
using PixelsPerCell = std::int64_t;

/// Heights and rows, which both kinds of number leave to integers.
struct Horizon {
    static constexpr Fixed kHighestEye = 512;

    Fixed eye;
    std::int64_t row;  ///< With 16 fraction bits.
    int rowCount;

    Horizon(const Camera& camera, const TileMap& map, Size view)
        : eye(std::min(eyeHeight(camera, map), kHighestEye)), row(horizonRow(camera, view)), rowCount(view.height) {}

    /// The first row whose centre is at or below a height, kept on the frame.
    int rowOf(Fixed z, PixelsPerCell scale) const {
        const std::int64_t exact = row * Fixed::kOne + (eye - z).raw * scale;
        return static_cast<int>(std::clamp<std::int64_t>((exact + kFixed64One / 2 - 1) >> kFixed64Bits, 0, rowCount));
    }

    /// How far the centre of a row is below the horizon, with 16 fraction bits.
    std::int64_t pixelsDownTo(int y) const { return std::int64_t{y} * Fixed::kOne + Fixed::kOne / 2 - row; }
};

/// The strip of a plane that one row of pixels shows. Its numbers may wrap round; `perColumn` has 16 more fraction
/// bits.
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
    using Pixels = float;

    Projection(const Camera& camera, Size view);

    /// From the eye to the centre of a column, with the frame a focal length away,
    Vec2<Pixels> toColumn(int column) const {
        return forward_ * focal_ + toNextColumn() * (static_cast<float>(2 * column + 1 - width_) / 2);
    }
    /// and from there to the next.
    Vec2<Pixels> toNextColumn() const { return {-forward_.y, forward_.x}; }
    Pixels focal() const { return focal_; }

    /// For a plane that is `cells` from the eye's height, in a row that is `pixels` (16 fraction bits) from the
    /// horizon.
    FloorRow floorRow(Fixed cells, std::int64_t pixels) const;
    ViewSpacePoint toViewSpace(Position position) const;

private:
    int width_;
    Vec2<float> origin_;
    Vec2<float> forward_;
    float focal_;
};

template <>
class Projection<Fixed> {
public:
    using Pixels = std::int64_t;  ///< With 16 fraction bits.

    Projection(const Camera& camera, Size view);

    Vec2<Pixels> toColumn(int column) const { return toLeftColumn_ + rightward(column); }
    Vec2<Pixels> toNextColumn() const { return rightward(1); }
    Pixels focal() const { return focal_; }

    FloorRow floorRow(Fixed cells, std::int64_t pixels) const;
    ViewSpacePoint toViewSpace(Position position) const;

private:
    Vec2<Pixels> rightward(int columns) const {
        constexpr int kDropped = kUnitBits - Fixed::kFractionBits;
        constexpr int kRounding = 1 << (kDropped - 1);
        return {(kRounding - forward_.y * columns) >> kDropped, (kRounding + forward_.x * columns) >> kDropped};
    }

    Position origin_;
    Vec2<std::int64_t> forward_;  ///< kUnitBits
    Pixels focal_;
    Fixed64 inverseFocal_;
    Vec2<Pixels> toLeftColumn_;
};

}  // namespace castellan
