#pragma once

#include "engine/render/fan.hpp"
#include "engine/render/wavefront.hpp"

namespace castellan {

/// A rectangle on the map, by the lines of its sides.
struct Footprint {
    Boundary nearX;
    Boundary nearY;
    Boundary farX;
    Boundary farY;
};

/// The grid, as it lies before the rays that head into one quarter of the compass.
template <class Real>
class Quadrant {
public:
    /// `heading` is 1 or -1 on each axis.
    Quadrant(const Fan<Real>& fan, Position eye, Cell heading)
        : eye_(eye),
          home_(cellAt(eye)),
          heading_(heading),
          faceX_(heading.x > 0 ? Face::West : Face::East),
          faceY_(heading.y > 0 ? Face::North : Face::South),
          toFirstLines_{acrossX(home_.x + (heading.x > 0)).distance, acrossY(home_.y + (heading.y > 0)).distance},
          closingOnX_(fan.closingOn(faceX_)),
          closingOnY_(fan.closingOn(faceY_)) {}

    Cell heading() const { return heading_; }
    Cell cellAfter(Cell steps) const { return {home_.x + heading_.x * steps.x, home_.y + heading_.y * steps.y}; }

    /// The line on which x, or y, has this value. Its distance is negative if it is behind the eye.
    Boundary acrossX(Fixed x) const { return {faceX_, (x - eye_.x) * heading_.x}; }
    Boundary acrossY(Fixed y) const { return {faceY_, (y - eye_.y) * heading_.y}; }

    /// By which rays leave a cell.
    Boundary exitX(Cell steps) const { return {faceX_, toFirstLines_.x + steps.x}; }
    Boundary exitY(Cell steps) const { return {faceY_, toFirstLines_.y + steps.y}; }

    ColumnSet leavingAcrossX(Cell steps) const { return meetingXFirst(exitX(steps), exitY(steps)); }

    Footprint footprintOf(Position northWest, Position southEast) const {
        const auto [nearX, farX] =
            heading_.x > 0 ? std::pair(northWest.x, southEast.x) : std::pair(southEast.x, northWest.x);
        const auto [nearY, farY] =
            heading_.y > 0 ? std::pair(northWest.y, southEast.y) : std::pair(southEast.y, northWest.y);
        return {acrossX(nearX), acrossY(nearY), acrossX(farX), acrossY(farY)};
    }

    /// The rays that cross `x` before `y`. They have already crossed a line that is not ahead.
    ColumnSet crossingXFirst(Boundary x, Boundary y) const {
        if (y.distance <= 0) return 0;
        return x.distance <= 0 ? ~ColumnSet{0} : meetingXFirst(x, y);
    }

    ColumnSet passingThrough(const Footprint& box) const {
        if (box.farX.distance <= 0 || box.farY.distance <= 0) return 0;
        return crossingXFirst(box.nearX, box.farY) & ~crossingXFirst(box.farX, box.nearY);
    }

    /// Takes a wedge on by many steps at once, and calls visit(steps, columns) for each cell that it comes to, from
    /// left to right.
    template <class Visit>
    void leap(Wedge wedge, int stepCount, Visit visit) const {
        const int total = wedge.steps.x + wedge.steps.y + stepCount;
        // Every ray through a cell crosses the diagonal between its two side corners, and those all lie on one line.
        const Fixed toDiagonal = toFirstLines_.x + toFirstLines_.y + total - 1;
        while (wedge.columns != 0) {
            const int column = firstOf(wedge.columns);
            const int x = std::clamp(floorToInt(shareInX(toDiagonal, column) - toFirstLines_.x) + 1, wedge.steps.x,
                                     wedge.steps.x + stepCount);
            const Cell steps{x, total - x};
            const Footprint cell{exitX(steps - Cell{1, 0}), exitY(steps - Cell{0, 1}), exitX(steps), exitY(steps)};
            const ColumnSet inCell = (wedge.columns & passingThrough(cell)) | onlyColumn(column);
            visit(steps, inCell);
            wedge.columns &= ~inCell;
        }
    }

private:
    using Pixels = typename Fan<Real>::Pixels;

    ColumnSet meetingXFirst(Boundary x, Boundary y) const {
        return (closingOnY_ * x.distance - closingOnX_ * y.distance).whereNegative();
    }

    /// How far a ray has gone in x, once its ways in x and in y add up to `sum`.
    Fixed shareInX(Fixed sum, int column) const {
        const Pixels x = closingOnX_.at(column);
        return Fixed::fromRaw(
            static_cast<std::int32_t>(static_cast<Pixels>(sum.raw) * x / (x + closingOnY_.at(column))));
    }

    Position eye_;
    Cell home_;
    Cell heading_;
    Face faceX_;
    Face faceY_;
    Position toFirstLines_;
    Ramp<Pixels> closingOnX_;
    Ramp<Pixels> closingOnY_;
};

}  // namespace castellan
