#pragma once

#include "engine/render/props/vertices.hpp"

// Triangle meshes among the walls. They are drawn in floating point, whichever kind of number draws the rest.
namespace castellan {

/// It allocates only when a frame has more props than is usual, and more than any before it.
class PropRenderer {
public:
    PropRenderer();

    /// Once a frame. What the view refers to must last until the strips are drawn.
    void prepare(std::span<const Prop> props, const PropView& view);

    /// For the strip that starts at column `left`; false if it has none. Strips may be drawn at the same time.
    bool drawStrip(int left, PropLayer& layer, const Kernels& kernels) const;

private:
    static constexpr int kNone = -1;

    /// A triangle in one strip's list.
    struct ScreenTriangle {
        Triangle corners;
        std::uint32_t surface;
        int previous;
    };

    struct TriangleBin {
        int latest = kNone;
        int left = 0;
        int right = 0;
        int top = 0;
        int bottom = 0;
        InverseDepths depths;
    };

    void addTriangle(Triangle corners, bool frontOnly);
    void addPolygon(const ClippedPolygon& polygon, bool frontOnly);
    void addPart(const MeshPart& part, const VertexShader& shader, bool frontOnly);
    void addProp(const PropInView& seen);

    PropView view_;
    std::vector<PropInView> props_;
    std::vector<PropSurface> surfaces_;
    std::vector<const Prop*> owners_;     ///< Of each surface.
    std::vector<ScreenVertex> vertices_;  ///< One that needs clipping has no inverse depth.
    std::vector<std::uint8_t> beyond_;    ///< sidesBeyond, for the vertices of the latest part.
    std::vector<ScreenTriangle> triangles_;
    std::vector<TriangleBin> strips_;
};

}  // namespace castellan
