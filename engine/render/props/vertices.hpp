#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/render/props/prop.hpp"
#include "engine/render/props/raster.hpp"

namespace castellan {

/// Before the divide: x / w and y / w are pixels right of and below the middle of the view, and w is depth in cells.
struct ClipVertex {
    float x = 0;
    float y = 0;
    float w = 0;
    Attributes attributes{};
};

/// Nothing nearer is drawn.
inline constexpr float kNearPlane = 1.0F / 128;

/// Whether it is before the near plane or outside the guard band.
inline bool needsClipping(const ClipVertex& vertex) {
    return vertex.w < kNearPlane || std::max(std::abs(vertex.x), std::abs(vertex.y)) > kGuardBand * vertex.w;
}

/// A bit for each side of the view that it lies beyond. A triangle whose corners share one cannot show.
inline std::uint8_t sidesBeyond(const ClipVertex& vertex, Size view) {
    const float right = vertex.w * static_cast<float>(view.width) / 2;
    const float bottom = vertex.w * static_cast<float>(view.height) / 2;
    const auto bit = [](bool beyond, int place) { return static_cast<int>(beyond) << place; };
    return static_cast<std::uint8_t>(bit(vertex.w < kNearPlane, 0) | bit(vertex.x > right, 1) |
                                     bit(vertex.x < -right, 2) | bit(vertex.y > bottom, 3) |
                                     bit(vertex.y < -bottom, 4));
}

/// A triangle gains at most one corner from each of the five planes.
struct ClippedPolygon {
    std::array<ClipVertex, 8> corners;
    int count = 0;
};

ClippedPolygon clipTriangle(const ClipVertex& a, const ClipVertex& b, const ClipVertex& c);

/// Divides by w and snaps to subpixels.
ScreenVertex project(const ClipVertex& vertex, Size view);

/// Takes one prop's vertices from its mesh to clip space, and lights them.
class VertexShader {
public:
    VertexShader(const Prop& prop, const PropView& view);

    ClipVertex operator()(const MeshVertex& vertex) const;
    /// In the mesh's own space.
    Vec3 eye() const;

private:
    struct Matrix {
        Vec3 right;
        Vec3 down;
        Vec3 ahead;

        Vec3 operator*(Vec3 vector) const { return {dot(right, vector), dot(down, vector), dot(ahead, vector)}; }
    };

    float shadeAt(Vec3 inMesh, Vec3 normal, float depth) const;

    const Prop& prop_;
    const Lights& lights_;
    float focal_;
    float horizon_;         ///< In pixels below the middle of the view.
    CornerLights corners_;  ///< Of the cell that it stands in, which lights all of it.
    Vec2<float> inCell_;
    Vec2<float> front_;  ///< In the world, as long as the prop is high.
    Matrix turn_;        ///< For normals.
    Matrix toClip_;
    Vec3 foot_;  ///< The matrix's fourth column.
};

/// A place as the camera sees it: x to its right and y along its axis.
Vec2<float> seenFrom(const Camera& camera, Position position);

float focalPixels(const PropView& view);

}  // namespace castellan
