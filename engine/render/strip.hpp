#pragma once

#include <vector>

#include "engine/cast/dda.hpp"
#include "engine/render/kernels/column_job.hpp"
#include "engine/render/open_rows.hpp"

// What the rays of one strip found. In each column, the walls and planes between them hold every row once.
namespace castellan {

enum class PlaneKind : std::uint8_t {
    Floor,
    Ceiling,
    Roof,  ///< Or the top of a wall.
    Sky,
};

/// What one ray shows of something level.
struct PlaneColumn {
    RowRange rows{};
    PlaneKind kind = PlaneKind::Sky;
    Fixed height;
    Fixed runEnd;  ///< The depth to which a floor or ceiling goes on unbroken.
};

/// A list for each column of a strip, nearest first. Items of the same rank lie side by side.
template <class T>
class ColumnLists {
public:
    void makeRoomFor(int ranks) { items_.resize(std::max<std::size_t>(items_.size(), ranks * kStripWidth)); }

    T& at(int column, int rank) { return items_[rank * kStripWidth + column]; }
    const T& at(int column, int rank) const { return items_[rank * kStripWidth + column]; }
    T& add(int column) { return at(column, counts[column]++); }

    std::array<int, kStripWidth> counts{};

private:
    std::vector<T> items_;
};

/// A bit for each column of a strip.
using ColumnSet = std::uint32_t;
static_assert(kStripWidth == 32);

constexpr ColumnSet columnsFrom(int first, int end) {
    return static_cast<ColumnSet>((std::uint64_t{1} << end) - (std::uint64_t{1} << first));
}

struct Strip {
    /// For each column. Any more are left out.
    static constexpr int kMostGrates = 24;

    int left = 0;
    int width = 0;
    ColumnLists<WallColumn> walls;
    ColumnLists<PlaneColumn> planes;
    ColumnLists<WallColumn> grates;

    /// Up to this depth, a column has only the floor and ceiling of the eye's own cell,
    std::array<Fixed, kStripWidth> clearTo;
    /// and from this one on it shows nothing.
    std::array<Fixed, kStripWidth> hiddenFrom;
    bool anyGrates = false;
    bool anySky = false;
    /// Those that are one wall, at most a cell high, between that floor and that ceiling.
    ColumnSet rooms = 0;

    void addSky(int column, RowRange rows) {
        planes.add(column) = {rows, PlaneKind::Sky};
        hiddenFrom[column] = kNever;
        anySky = true;
    }

    /// No column has more walls or planes than rows, but for some empty ones if it follows a route.
    void makeRoomFor(int viewHeight) {
        constexpr int kMostOnARoute = 256;
        walls.makeRoomFor(std::max(viewHeight, kMostOnARoute));
        planes.makeRoomFor(std::max(viewHeight, kMostOnARoute));
        grates.makeRoomFor(kMostGrates);
    }
};

}  // namespace castellan
