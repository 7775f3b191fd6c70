#pragma once

#include "engine/render/kernels/wall_columns.hpp"
#include "engine/render/projection.hpp"

namespace castellan {

/// An upright plane that runs with the grid, as the eye sees it.
struct Boundary {
    Face face = Face::North;  ///< Its side that is toward the eye.
    Fixed distance;           ///< From the eye, at right angles.
};

/// A number for each column of a strip, which changes evenly across it.
template <class Number>
struct Ramp {
    Number atLeft;
    Number perColumn;

    Number at(int column) const { return atLeft + perColumn * static_cast<Number>(column); }

    /// By its raw value, which makes the product Fixed::kOne times too large. Only signs and ratios of these are used.
    Ramp operator*(Fixed factor) const {
        return {atLeft * static_cast<Number>(factor.raw), perColumn * static_cast<Number>(factor.raw)};
    }
    Ramp operator-(Ramp other) const { return {atLeft - other.atLeft, perColumn - other.perColumn}; }

    ColumnSet whereNegative() const {
        const ColumnSet asAtLeft = atLeft < 0 ? ~ColumnSet{0} : 0;
        if ((atLeft < 0) == (at(kStripWidth - 1) < 0)) return asAtLeft;
        return asAtLeft ^ (~ColumnSet{1} << std::min(static_cast<int>(-atLeft / perColumn), kStripWidth - 1));
    }
};

/// The rays of one strip. Each part of their direction changes evenly from column to column, and so does the height on
/// the frame of anything on a boundary. So a question about all of them takes one division, and no ray is followed.
template <class Real>
class Fan {
public:
    using Pixels = typename Projection<Real>::Pixels;

    Fan(const Projection<Real>& projection, int left) : focal_(projection.focal()) {
        const Vec2<Pixels> first = projection.toColumn(left);
        const Vec2<Pixels> next = projection.toNextColumn();
        closing_[indexOf(Face::West)] = {first.x, next.x};
        closing_[indexOf(Face::East)] = {-first.x, -next.x};
        closing_[indexOf(Face::North)] = {first.y, next.y};
        closing_[indexOf(Face::South)] = {-first.y, -next.y};
    }

    /// How far each ray goes toward faces of one kind, in a focal length of depth.
    Ramp<Pixels> closingOn(Face face) const { return closing_[indexOf(face)]; }

    /// And how far along them, eastward or southward, with 16 fraction bits.
    Ramp<std::int64_t> along(Face face) const {
        const Ramp<Pixels> ramp = closingOn(looksEastOrWest(face) ? Face::North : Face::West);
        return {rawOf(ramp.atLeft), rawOf(ramp.perColumn)};
    }

    std::int64_t focal() const { return rawOf(focal_); }

    /// The rays that reach a boundary before a depth, if they head toward it.
    ColumnSet meetingBefore(Boundary boundary, Fixed depth) const {
        const Ramp<Pixels> forward{focal_, 0};
        return (forward * boundary.distance - closingOn(boundary.face) * std::min<Fixed>(depth, kDeepest))
            .whereNegative();
    }

    /// Where one height of a boundary is on the frame.
    RowLine rowsOf(Boundary boundary, Fixed z, const Horizon& horizon) const {
        const Ramp<Pixels> drop = closingOn(boundary.face) * (horizon.eye - z);
        const auto distance = static_cast<Pixels>(std::max(boundary.distance.raw, 1));
        const std::int64_t atLeft = rawOf(drop.atLeft / distance) + horizon.row + Fixed::kOne / 2 - 1;
        const std::int64_t perColumn = rawOf(drop.perColumn / distance);
        // One that runs far off the frame gives up some of its fraction.
        const auto farthest = static_cast<std::uint64_t>(std::abs(atLeft) + std::abs(perColumn) * kStripWidth);
        const auto dropped = static_cast<int>(std::bit_width(farthest >> 30));
        return {static_cast<std::int32_t>(atLeft >> dropped), static_cast<std::int32_t>(perColumn >> dropped),
                std::max(Fixed::kFractionBits - dropped, 0)};
    }

    /// A function from a column to the size of a pixel where its ray meets a boundary, with kPixelSizeBits.
    auto pixelSizesOn(Boundary boundary) const {
        const auto distance = static_cast<Pixels>(boundary.distance.raw);
        if constexpr (std::is_same_v<Real, Fixed>) {
            return [=, closing = closingOn(boundary.face), least = distance / kLargestPixel + 1](int column) {
                return static_cast<int>(std::uint64_t(distance << kPixelSizeBits) /
                                        std::uint64_t(std::max(closing.at(column), least)));
            };
        } else {
            return [=, closing = closingOn(boundary.face),
                    least = (distance + 1) / (kLargestPixel * Fixed::kOne)](int column) {
                const float toward = closing.at(column);
                return static_cast<int>(distance * (1 << (kPixelSizeBits - Fixed::kFractionBits)) /
                                        (toward > least ? toward : least));
            };
        }
    }

    Fixed depthOf(Boundary boundary, int column) const {
        const std::int64_t closing = std::max<std::int64_t>(rawOf(closingOn(boundary.face).at(column)), 1);
        return Fixed::saturated(boundary.distance.raw * focal() / closing);
    }

    /// For holding meshes against it, which are always in floating point.
    Gradient inverseDepthsOn(Boundary boundary) const {
        const Ramp<Pixels> closing = closingOn(boundary.face);
        const float scale =
            1 / (static_cast<float>(std::max(boundary.distance, Fixed::fromRaw(1))) * static_cast<float>(focal_));
        return {static_cast<float>(closing.atLeft) * scale, static_cast<float>(closing.perColumn) * scale, 0};
    }

private:
    /// Beyond any map.
    static constexpr int kDeepest = 2048;

    static std::int64_t rawOf(float pixels) { return static_cast<std::int64_t>(pixels * Fixed::kOne); }
    static std::int64_t rawOf(std::int64_t pixels) { return pixels; }

    std::array<Ramp<Pixels>, kFaces.size()> closing_;
    Pixels focal_;
};

}  // namespace castellan
