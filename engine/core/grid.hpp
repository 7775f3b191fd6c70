#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/rect.hpp"

namespace castellan {

/// A value for each cell, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{})
        : size_(size), values_(static_cast<std::size_t>(size.width) * size.height, fill) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(size_.width) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(size_.height);
    }
    int indexOf(Cell cell) const { return cell.y * size_.width + cell.x; }

    T& operator[](Cell cell) { return values_[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return values_[indexOf(cell)]; }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// Visits in reading order.
template <class Visit>
void forEachCell(Rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Cell{x, y});
    }
}

}  // namespace castellan
