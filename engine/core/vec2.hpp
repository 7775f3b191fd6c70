#pragma once

#include "engine/core/fixed.hpp"

namespace castellan {

template <class T>
struct Vec2 {
    T x{};
    T y{};

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, T scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 a, T scale) { return {a.x / scale, a.y / scale}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

template <class T>
constexpr T dot(Vec2<T> a, Vec2<T> b) {
    return a.x * b.x + a.y * b.y;
}

/// x grows east and y grows south.
using Cell = Vec2<int>;
/// A place or a displacement in the world, in cells.
using Position = Vec2<Fixed>;
/// A place on a frame or an image: x grows right and y grows down.
using Pixel = Vec2<int>;

/// A place in the world, with its height.
struct Point3 {
    Position position;
    Fixed z;
};

constexpr Cell cellAt(Position position) {
    return {floorToInt(position.x), floorToInt(position.y)};
}

constexpr Position centreOf(Cell cell) {
    return {Fixed(cell.x) + kHalf, Fixed(cell.y) + kHalf};
}

/// Squares in 64 bits: in 16.16 they would overflow past 181 cells.
Fixed length(Position displacement);

}  // namespace castellan
