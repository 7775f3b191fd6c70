#pragma once

#include "tools/artgen/toolkit/asset.hpp"
#include "tools/artgen/toolkit/colour.hpp"

// Figures are modelled in texels, 128 to a cell: x to the viewer's right, y up, z toward the viewer.
namespace castellan::artgen::figures {

inline constexpr float kRadiansPerDegree = 0.017453293F;

inline float sine(float degrees) {
    return std::sin(degrees * kRadiansPerDegree);
}
inline float cosine(float degrees) {
    return std::cos(degrees * kRadiansPerDegree);
}

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec3() = default;
    /// Takes doubles so that a model can write {1, 2.5, index} without casts.
    constexpr Vec3(double right, double up, double forward)
        : x(static_cast<float>(right)), y(static_cast<float>(up)), z(static_cast<float>(forward)) {}

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
};

inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
inline float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}
inline Vec3 unit(Vec3 a) {
    return a * (1 / (length(a) + 1e-12F));
}
inline Vec3 mix(Vec3 from, Vec3 to, float share) {
    return from + (to - from) * share;
}

/// Smooth noise from -1 to 1, with about one bump a unit.
float noiseAt(Vec3 at, Seed seed = 0);

/// Where a local space's axes and origin lie in its parent.
struct Transform {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    Vec3 direction(Vec3 local) const { return x * local.x + y * local.y + z * local.z; }
    Vec3 point(Vec3 local) const { return origin + direction(local); }
    Transform operator*(const Transform& inner) const;
    Transform inverse() const;
};

/// Turns z toward x.
Transform yawed(float degrees);
/// Turns y toward z: a bow.
Transform pitched(float degrees);
/// Turns x toward y: anticlockwise on the screen.
Transform rolled(float degrees);
/// Its origin is `from`, its y points at `to`, and its z is as near `front` as it can be.
Transform pointing(Vec3 from, Vec3 to, Vec3 front = {0.01, 0.02, 1});

}  // namespace castellan::artgen::figures
