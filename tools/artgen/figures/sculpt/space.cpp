#include "tools/artgen/figures/sculpt/space.hpp"

#include "tools/artgen/toolkit/noise.hpp"

namespace castellan::artgen::figures {

float noiseAt(Vec3 at, Seed seed) {
    return 2 * solidNoise(at.x, at.y, at.z, seed) - 1;
}

Transform Transform::operator*(const Transform& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
}

Transform Transform::inverse() const {
    const float scale = 1 / dot(x, cross(y, z));
    const Vec3 a = cross(y, z) * scale;
    const Vec3 b = cross(z, x) * scale;
    const Vec3 c = cross(x, y) * scale;
    return {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {-dot(a, origin), -dot(b, origin), -dot(c, origin)}};
}

Transform yawed(float degrees) {
    return {.x = {cosine(degrees), 0, -sine(degrees)}, .z = {sine(degrees), 0, cosine(degrees)}};
}

Transform pitched(float degrees) {
    return {.y = {0, cosine(degrees), sine(degrees)}, .z = {0, -sine(degrees), cosine(degrees)}};
}

Transform rolled(float degrees) {
    return {.x = {cosine(degrees), sine(degrees), 0}, .y = {-sine(degrees), cosine(degrees), 0}};
}

Transform pointing(Vec3 from, Vec3 to, Vec3 front) {
    const Vec3 y = unit(to - from);
    const Vec3 x = unit(cross(y, front));
    return {x, y, cross(x, y), from};
}

}  // namespace castellan::artgen::figures
