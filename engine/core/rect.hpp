#pragma once

#include <algorithm>

#include "engine/core/vec2.hpp"

namespace castellan {

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// Whole cells or pixels. The right and bottom edges are outside it.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Rect, Rect) = default;
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Vec2<int> point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

constexpr Rect rectOf(Size size) {
    return {0, 0, size.width, size.height};
}

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x), std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

constexpr Rect grown(Rect rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

}  // namespace castellan
