#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/gfx/framebuffer.hpp"

namespace castellan {

/// From `first` up to `end`.
struct RowRange {
    int first;
    int end;

    friend bool operator==(RowRange, RowRange) = default;
};

/// The rows of a column that nothing covers yet. Indoors they are one range; a roof that is seen from outside splits
/// them into those under it and those over it.
class OpenRows {
public:
    void reset(RowRange rows) {
        ranges_[0] = rows;
        count_ = 1;
    }

    bool empty() const { return count_ == 0; }
    /// In no order.
    std::span<const RowRange> ranges() const { return std::span(ranges_).first(count_); }

    /// Closes these rows, and calls covered(RowRange) for each part of them that was open.
    template <class Covered>
    void cover(RowRange rows, Covered covered) {
        for (int index = count_ - 1; index >= 0; --index) {
            RowRange& open = ranges_[index];
            const RowRange part{std::max(rows.first, open.first), std::min(rows.end, open.end)};
            if (part.first >= part.end) continue;
            if (part.first > open.first) {
                if (part.end < open.end) ranges_[count_++] = {part.end, open.end};
                open.end = part.first;
            } else if (part.end < open.end) {
                open.first = part.end;
            } else {
                open = ranges_[--count_];
            }
            covered(part);
        }
    }

    void cover(RowRange rows) {
        cover(rows, [](RowRange /*part*/) {});
    }

    /// Closes only the ranges that lie wholly above `row`.
    template <class Covered>
    void coverAllAbove(int row, Covered covered) {
        for (int index = count_ - 1; index >= 0; --index) {
            if (ranges_[index].end > row) continue;
            covered(ranges_[index]);
            ranges_[index] = ranges_[--count_];
        }
    }

private:
    int count_ = 0;
    std::array<RowRange, kLargestFrame.height / 2 + 1> ranges_;
};

}  // namespace castellan
