#include "engine/render/props/prop_renderer.hpp"

#include <algorithm>

#include "engine/render/props/vertices.hpp"

namespace castellan {
namespace {

/// From the eye to the edge of the widest view's near plane. Nearer than this, a closed mesh may be cut open.
constexpr float kNearPlaneReach = 12 * kNearPlane;

/// Room taken at the start, which costs nothing until it is used. It is several times what the campaign needs.
constexpr std::size_t kUsualProps = 256;
constexpr std::size_t kUsualVertices = 1 << 16;
constexpr std::size_t kUsualTriangles = 1 << 17;

constexpr int kNone = -1;

/// A triangle in one strip's list.
struct ScreenTriangle {
    Triangle corners;
    std::uint32_t surface;
    int previous;
};

struct TriangleBin {
    int latest = kNone;
    int top = 0;
    int bottom = 0;
};

}  // namespace

struct PropRenderer::Workspace {
    PropView view;
    std::vector<PropInView> props;
    std::vector<PropSurface> surfaces;
    std::vector<ScreenVertex> vertices;  ///< One that needs clipping has no inverse depth.
    std::vector<std::uint8_t> beyond;    ///< sidesBeyond, for the vertices of the latest part.
    std::vector<ScreenTriangle> triangles;
    std::vector<TriangleBin> strips;

    /// Lists it in each strip where it may cover a pixel.
    void addTriangle(Triangle corners, bool frontOnly) {
        const Vec2<int> a = vertices[corners[0]].at;
        const Vec2<int> b = vertices[corners[1]].at;
        const Vec2<int> c = vertices[corners[2]].at;
        if (frontOnly && windingOf(a, b, c) >= 0) return;
        const int left = std::max(pixelFrom(std::min({a.x, b.x, c.x})), 0);
        const int right = std::min(pixelFrom(std::max({a.x, b.x, c.x})), view.size.width);
        const int top = std::max(pixelFrom(std::min({a.y, b.y, c.y})), 0);
        const int bottom = std::min(pixelFrom(std::max({a.y, b.y, c.y})), view.size.height);
        if (left >= right || top >= bottom) return;
        for (int index = left / kStripWidth; index * kStripWidth < right; ++index) {
            TriangleBin& strip = strips[index];
            triangles.push_back({corners, static_cast<std::uint32_t>(surfaces.size() - 1), strip.latest});
            strip.latest = static_cast<int>(triangles.size()) - 1;
            strip.top = std::min(strip.top, top);
            strip.bottom = std::max(strip.bottom, bottom);
        }
    }

    [[gnu::noinline]] void addPolygon(const ClippedPolygon& polygon, bool frontOnly) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (int index = 0; index < polygon.count; ++index)
            vertices.push_back(project(polygon.corners[index], view.size));
        for (std::uint32_t last = first + 2; last < vertices.size(); ++last)
            addTriangle({first, last - 1, last}, frontOnly);
    }

    [[gnu::flatten]] void addPart(const MeshPart& part, const VertexShader& shader, bool frontOnly) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        beyond.clear();
        for (const MeshVertex& vertex : part.vertices) {
            const ClipVertex placed = shader(vertex);
            beyond.push_back(sidesBeyond(placed, view.size));
            vertices.push_back(needsClipping(placed) ? ScreenVertex{} : project(placed, view.size));
        }
        for (const Triangle& triangle : part.triangles) {
            if ((beyond[triangle[0]] & beyond[triangle[1]] & beyond[triangle[2]]) != 0) continue;
            const Triangle corners{first + triangle[0], first + triangle[1], first + triangle[2]};
            const auto projected = [&](int corner) { return vertices[corners[corner]].inverseDepth > 0; };
            const auto placed = [&](int corner) { return shader(part.vertices[triangle[corner]]); };
            if (projected(0) && projected(1) && projected(2)) {
                addTriangle(corners, frontOnly);
            } else {
                addPolygon(clipTriangle(placed(0), placed(1), placed(2)), frontOnly);
            }
        }
    }

    void addProp(const PropInView& seen) {
        const Prop& prop = *seen.prop;
        const Mesh& mesh = *prop.mesh;
        const VertexShader shader(prop, view);
        const bool clear = seen.distance - radiusOf(prop) > kNearPlaneReach;
        const bool frontOnly =
            mesh.closed && (clear || !touches(mesh, shader.eye(), kNearPlaneReach / static_cast<float>(prop.height)));
        for (const MeshPart& part : mesh.parts) {
            surfaces.push_back(surfaceOf(prop, part, *view.shades));
            addPart(part, shader, frontOnly);
        }
    }
};

PropRenderer::PropRenderer() : workspace_(std::make_unique<Workspace>()) {
    workspace_->props.reserve(kUsualProps);
    workspace_->surfaces.reserve(4 * kUsualProps);
    workspace_->vertices.reserve(kUsualVertices);
    workspace_->beyond.reserve(kUsualVertices);
    workspace_->triangles.reserve(kUsualTriangles);
    workspace_->strips.reserve(kLargestFrame.width / kStripWidth + 1);
}

PropRenderer::~PropRenderer() = default;

void PropRenderer::prepare(std::span<const Prop> props, const PropView& view) {
    Workspace& work = *workspace_;
    work.view = view;
    work.surfaces.clear();
    work.vertices.clear();
    work.triangles.clear();
    work.strips.assign(view.size.width / kStripWidth + 1, {.top = view.size.height});
    findPropsInView(props, view, work.props);
    for (const PropInView& seen : work.props) work.addProp(seen);
}

void PropRenderer::drawStrip(Framebuffer& frame, int left, PropLayer& layer, const Kernels& kernels) const {
    const Workspace& work = *workspace_;
    const PropView& view = work.view;
    const TriangleBin& strip = work.strips[left / kStripWidth];
    const Rect area{left, strip.top, std::min(kStripWidth, view.size.width - left), strip.bottom - strip.top};
    layer.cover(strip.latest == kNone ? Rect{} : area);
    if (strip.latest == kNone) return;
    for (int listed = strip.latest; listed != kNone; listed = work.triangles[listed].previous) {
        const ScreenTriangle& triangle = work.triangles[listed];
        const auto corner = [&](int index) { return &work.vertices[triangle.corners[index]]; };
        rasterise(layer, kernels, work.surfaces[triangle.surface], {corner(0), corner(1), corner(2)});
    }
    for (int x = left; x < area.right(); ++x)
        layer.showNearerThan(view.wallDepths[x], x, strip.top, strip.bottom, kernels, frame);
}

}  // namespace castellan
