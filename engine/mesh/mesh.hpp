#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/gfx/indexed_image.hpp"

namespace castellan {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
};

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Multiplies a texel, channel by channel; 0x80 leaves it unchanged.
inline constexpr Rgb kNoTint{0x80, 0x80, 0x80};

struct MeshVertex {
    Vec3 position;
    Vec3 normal;       ///< Of length 1, or 0.
    Vec2<float> uv{};  ///< (0, 0) is the texture's top left corner, and (1, 1) its bottom right.
    Rgb tint = kNoTint;
};

/// Anticlockwise from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// The triangles of one material.
struct MeshPart {
    std::vector<MeshVertex> vertices;
    std::vector<Triangle> triangles;
    std::shared_ptr<const IndexedImage> texture;  ///< One texel for a plain colour.
};

/// One unit high, standing on y = 0 and centred on the y axis. Its front looks along +z, with +x on the viewer's right.
struct Mesh {
    std::vector<MeshPart> parts;
    float radius = 0;  ///< Of the upright cylinder that holds it.
};

}  // namespace castellan
