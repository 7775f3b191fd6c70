#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// Shapes on the frame, a strip at a time.
namespace castellan {

/// A frame is cast and drawn in strips of columns, each with a bit in a ColumnSet.
inline constexpr int kStripWidth = 64;
using ColumnSet = std::uint64_t;

constexpr ColumnSet onlyColumn(int column) {
    return ColumnSet{1} << column;
}

/// `end` may be outside the strip.
constexpr ColumnSet columnsBefore(int end) {
    return end >= kStripWidth ? ~ColumnSet{0} : onlyColumn(std::max(end, 0)) - 1;
}

constexpr ColumnSet columnsFrom(int first, int end) {
    return columnsBefore(end) & ~columnsBefore(first);
}

constexpr int firstOf(ColumnSet columns) {
    return std::countr_zero(columns);
}

constexpr int endOf(ColumnSet columns) {
    return kStripWidth - std::countl_zero(columns);
}

/// From left to right.
template <class Visit>
[[gnu::always_inline]] inline void forEachColumn(ColumnSet columns, Visit visit) {
    for (; columns != 0; columns &= columns - 1) visit(firstOf(columns));
}

/// From `first` up to `end`.
struct RowRange {
    int first;
    int end;

    constexpr bool empty() const { return first >= end; }
};

constexpr RowRange intersection(RowRange a, RowRange b) {
    return {std::max(a.first, b.first), std::min(a.end, b.end)};
}

/// The least range that holds both.
constexpr RowRange hull(RowRange a, RowRange b) {
    return {std::min(a.first, b.first), std::max(a.end, b.end)};
}

/// A range of rows in each column of a strip.
struct alignas(64) Outline {
    /// Beyond any frame.
    static constexpr std::int16_t kLastRow = INT16_MAX;

    std::array<std::int16_t, kStripWidth> first;
    std::array<std::int16_t, kStripWidth> end;

    RowRange operator[](int column) const { return {first[column], end[column]}; }
    void set(int column, RowRange rows) {
        first[column] = static_cast<std::int16_t>(rows.first);
        end[column] = static_cast<std::int16_t>(rows.end);
    }
    void fill(RowRange rows) {
        first.fill(static_cast<std::int16_t>(rows.first));
        end.fill(static_cast<std::int16_t>(rows.end));
    }
};

/// What a cut leaves in a column from which it takes nothing. It adds nothing to a union.
inline constexpr RowRange kNoRows{Outline::kLastRow, 0};

/// A straight line across a strip.
struct RowLine {
    std::int32_t atLeft = 0;
    std::int32_t perColumn = 0;
    int fractionBits = 0;

    /// The first whose centre is below it.
    int rowAt(int column) const { return (atLeft + perColumn * column) >> fractionBits; }
};

inline constexpr RowLine kAboveTheFrame{0};
inline constexpr RowLine kBelowTheFrame{Outline::kLastRow};

/// A value that is linear across the screen.
struct Gradient {
    float atOrigin;
    float perColumn;
    float perRow;

    float at(int column, int row) const {
        return atOrigin + static_cast<float>(column) * perColumn + static_cast<float>(row) * perRow;
    }
};

/// The columns in which a cut took any rows, and those in which any remain.
struct Cut {
    ColumnSet taken = 0;
    ColumnSet remaining = 0;
};

/// The columns that something in front has parted in two, and those in which any rows remain.
struct Hidden {
    ColumnSet parted = 0;
    ColumnSet remaining = 0;
};

}  // namespace castellan
