#pragma once

#include "engine/cast/dda.hpp"
#include "engine/cast/tile_map.hpp"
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
    /// What is nearer than this allows is drawn as if it were that far away, so that no product overflows.
    static constexpr int kMostPixelsPerCell = 1 << 20;
    static constexpr Fixed kHighestEye = 512;

    Fixed eye;
    std::int64_t row;  ///< With 16 fraction bits.
    int rowCount;

    Horizon(const Camera& camera, const TileMap& map, Size view)
        : eye(std::min(eyeHeight(camera, map), kHighestEye)), row(horizonRow(camera, view)), rowCount(view.height) {}

    /// The first row whose centre is at or below a height, kept on the frame.
    int rowOf(Fixed z, PixelsPerCell scale) const { return rowWithin(0, rowCount, z, scale); }

    int rowWithin(int least, int most, Fixed z, PixelsPerCell scale) const {
        const std::int64_t exact = row * Fixed::kOne + (eye - z).raw * scale;
        return std::min(std::max(static_cast<int>((exact + kFixed64One / 2 - 1) >> kFixed64Bits), least), most);
    }

    /// Nothing as low as `highest` shows above this row, at this scale or farther away.
    int skyline(Fixed highest, PixelsPerCell scale) const { return rowOf(std::max(highest, eye), scale); }

    /// How far the centre of a row is below the horizon, with 16 fraction bits.
    std::int64_t pixelsDownTo(int y) const { return std::int64_t{y} * Fixed::kOne + Fixed::kOne / 2 - row; }

    Fixed64 heightAt(int y, Fixed64 cellsPerPixel) const {
        return toFixed64(eye) - wrappingProduct(pixelsDownTo(y), cellsPerPixel);
    }
};

/// With its pitch nudged, by a quarter of a pixel at most, so that the rows above the horizon mirror those below.
/// A floor and ceiling are then drawn in one go, if the eye is halfway between them.
Camera withMirroredRows(Camera camera, Size view);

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
    Projection(const Camera& camera, Size view);

    /// Through the centre of a column. It is one long along the view axis, so depths along it need no correcting.
    Ray<float> ray(int column) const {
        const float offset = static_cast<float>(2 * column + 1 - width_) * halfInverseFocal_;
        return {origin_, {forward_.x - forward_.y * offset, forward_.y + forward_.x * offset}};
    }
    Fixed64 cellsPerPixel(float depth) const { return toFixed64(depth * 2 * halfInverseFocal_); }
    /// The depth at which a cell is Horizon::kMostPixelsPerCell high. pixelsPerCell takes no less.
    float nearest() const { return nearest_; }
    PixelsPerCell pixelsPerCell(float depth) const { return static_cast<PixelsPerCell>(focal_ * Fixed::kOne / depth); }
    /// For a plane that is `cells` from the eye's height, in a row that is `pixels` (16 fraction bits) from the
    /// horizon.
    FloorRow floorRow(Fixed cells, std::int64_t pixels) const;
    ViewSpacePoint toViewSpace(Position position) const;

private:
    int width_;
    Vec2<float> origin_;
    Vec2<float> forward_;
    float focal_;
    float halfInverseFocal_;
    float nearest_;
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
    Fixed64 cellsPerPixel(Fixed depth) const { return wrappingProduct(depth.raw, inverseFocal_); }
    Fixed nearest() const { return nearest_; }
    PixelsPerCell pixelsPerCell(Fixed depth) const {
        return static_cast<PixelsPerCell>(static_cast<std::uint64_t>(focal_) * Fixed::kOne /
                                          static_cast<std::uint32_t>(depth.raw));
    }
    FloorRow floorRow(Fixed cells, std::int64_t pixels) const;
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
    Vec2<std::int64_t> toLeftPixel_;  ///< From the eye, in pixels, with 16 fraction bits.
    Fixed nearest_;
};

}  // namespace castellan
