#include "engine/render/props/prop_renderer.hpp"

#include <algorithm>

namespace castellan {
namespace {

/// From the eye to the edge of the widest view's near plane. Nearer than this, a closed mesh may be cut open.
constexpr float kNearPlaneReach = 12 * kNearPlane;

/// Room taken at the start, which costs nothing until it is used. It is several times what the campaign needs.
constexpr std::size_t kUsualVertices = 1 << 16;
constexpr std::size_t kUsualTriangles = 1 << 17;

}  // namespace

/// Lists it in each strip where it may cover a pixel.
void PropRenderer::addTriangle(Triangle corners, bool frontOnly) {
    const Vec2<int> a = vertices_[corners[0]].at;
    const Vec2<int> b = vertices_[corners[1]].at;
    const Vec2<int> c = vertices_[corners[2]].at;
    if (frontOnly && windingOf(a, b, c) >= 0) return;
    const int left = std::max(pixelFrom(std::min({a.x, b.x, c.x})), 0);
    const int right = std::min(pixelFrom(std::max({a.x, b.x, c.x})), view_.size.width);
    const int top = std::max(pixelFrom(std::min({a.y, b.y, c.y})), 0);
    const int bottom = std::min(pixelFrom(std::max({a.y, b.y, c.y})), view_.size.height);
    if (left >= right || top >= bottom) return;
    InverseDepths depths;
    for (const std::uint32_t corner : corners)
        depths.include({vertices_[corner].inverseDepth, vertices_[corner].inverseDepth});
    for (int index = left / kStripWidth; index * kStripWidth < right; ++index) {
        TriangleBin& strip = strips_[index];
        triangles_.push_back({corners, static_cast<std::uint32_t>(surfaces_.size() - 1), strip.latest});
        strip.latest = static_cast<int>(triangles_.size()) - 1;
        strip.left = std::min(strip.left, left);
        strip.right = std::max(strip.right, right);
        strip.top = std::min(strip.top, top);
        strip.bottom = std::max(strip.bottom, bottom);
        strip.depths.include(depths);
    }
}

[[gnu::noinline]] void PropRenderer::addPolygon(const ClippedPolygon& polygon, bool frontOnly) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (int index = 0; index < polygon.count; ++index)
        vertices_.push_back(project(polygon.corners[index], view_.size));
    for (std::uint32_t last = first + 2; last < vertices_.size(); ++last)
        addTriangle({first, last - 1, last}, frontOnly);
}

[[gnu::flatten]] void PropRenderer::addPart(const MeshPart& part, const VertexShader& shader, bool frontOnly) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    beyond_.clear();
    for (const MeshVertex& vertex : part.vertices) {
        const ClipVertex placed = shader(vertex);
        beyond_.push_back(sidesBeyond(placed, view_.size));
        vertices_.push_back(needsClipping(placed) ? ScreenVertex{} : project(placed, view_.size));
    }
    for (const Triangle& triangle : part.triangles) {
        if ((beyond_[triangle[0]] & beyond_[triangle[1]] & beyond_[triangle[2]]) != 0) continue;
        const Triangle corners{first + triangle[0], first + triangle[1], first + triangle[2]};
        const auto projected = [&](int corner) { return vertices_[corners[corner]].inverseDepth > 0; };
        const auto placed = [&](int corner) { return shader(part.vertices[triangle[corner]]); };
        if (projected(0) && projected(1) && projected(2)) {
            addTriangle(corners, frontOnly);
        } else {
            addPolygon(clipTriangle(placed(0), placed(1), placed(2)), frontOnly);
        }
    }
}

void PropRenderer::addProp(const PropInView& seen) {
    const Prop& prop = *seen.prop;
    const Mesh& mesh = *prop.mesh;
    const VertexShader shader(prop, view_);
    const bool clear = seen.distance - radiusOf(prop) > kNearPlaneReach;
    const bool frontOnly =
        mesh.closed && (clear || !touches(mesh, shader.eye(), kNearPlaneReach / static_cast<float>(prop.height)));
    for (const MeshPart& part : mesh.parts) {
        surfaces_.push_back(surfaceOf(prop, part, *view_.shades));
        owners_.push_back(&prop);
        addPart(part, shader, frontOnly);
    }
}

PropRenderer::PropRenderer() {
    props_.reserve(kUsualProps);
    surfaces_.reserve(4 * kUsualProps);
    owners_.reserve(4 * kUsualProps);
    vertices_.reserve(kUsualVertices);
    beyond_.reserve(kUsualVertices);
    triangles_.reserve(kUsualTriangles);
    strips_.reserve(kLargestFrame.width / kStripWidth + 1);
}

void PropRenderer::prepare(std::span<const Prop> props, const PropView& view) {
    view_ = view;
    surfaces_.clear();
    owners_.clear();
    vertices_.clear();
    triangles_.clear();
    strips_.assign(view.size.width / kStripWidth + 1, {.left = view.size.width, .top = view.size.height});
    findPropsInView(props, view, props_);
    for (const PropInView& seen : props_) addProp(seen);
}

bool PropRenderer::drawStrip(int left, PropLayer& layer, const Kernels& kernels) const {
    const TriangleBin& strip = strips_[left / kStripWidth];
    if (strip.latest == kNone) return false;
    layer.cover(intersection({strip.left, strip.top, strip.right - strip.left, strip.bottom - strip.top},
                             {left, 0, kStripWidth, view_.size.height}),
                strip.depths);
    const Prop* owner = nullptr;
    for (int listed = strip.latest; listed != kNone; listed = triangles_[listed].previous) {
        const ScreenTriangle& triangle = triangles_[listed];
        if (owner != owners_[triangle.surface]) {
            owner = owners_[triangle.surface];
            layer.add(*owner);
        }
        const auto corner = [&](int index) { return &vertices_[triangle.corners[index]]; };
        rasterise(layer, kernels, surfaces_[triangle.surface], {corner(0), corner(1), corner(2)});
    }
    return true;
}

}  // namespace castellan
