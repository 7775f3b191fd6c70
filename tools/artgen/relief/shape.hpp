#pragma once

#include <functional>
#include <numbers>
#include <vector>

#include "tools/artgen/toolkit/noise.hpp"

// Flat shapes as signed distances, in pixels. Angles are turns, clockwise from the right.
namespace castellan::artgen::flat {

inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;

struct Shape {
    std::function<float(Point)> distance;  ///< Negative inside.
};

float length(Point displacement);
Point polar(float turns, float radius);
/// The remainder nearest zero.
float wrapped(float value, float period);

Shape everywhere();
Shape circle(Point centre, float radius);
Shape ellipse(Point centre, Point radii);
Shape box(float left, float top, float right, float bottom, float rounding = 0);
/// The whole width of the picture, and beyond.
Shape band(float top, float bottom);
/// The whole height of the picture, and beyond.
Shape upright(float left, float right);
Shape stroke(std::vector<Point> points, float radius);
Shape polygon(std::vector<Point> corners);
Shape diamond(Point centre, Point radii);
Shape roundArch(float left, float top, float right, float bottom);
Shape pointedArch(float left, float top, float right, float bottom);
/// `radius` reaches half-way up the teeth. At angle 0 a tooth points right.
Shape cog(Point centre, float radius, int teeth, float turns = 0);

Shape operator|(Shape a, Shape b);
Shape operator&(Shape a, Shape b);
Shape operator-(Shape a, Shape b);
Shape grow(Shape shape, float margin);
/// A line of this width along the shape's edge.
Shape rim(Shape shape, float width);
Shape shifted(Shape shape, Point by);
/// About the origin.
Shape scaled(Shape shape, float factor);
/// What lies left of the axis, and its reflection.
Shape mirrored(Shape shape, float axis);
/// Copies of what lies between 0 and the period. A period of 0 leaves that axis alone.
Shape repeated(Shape shape, Point period);
/// Copies round the centre of what lies to its right.
Shape around(Shape shape, Point centre, int count, float turns = 0);

}  // namespace castellan::artgen::flat
