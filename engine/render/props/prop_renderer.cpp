#include "engine/render/props/prop_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/props/vertices.hpp"

namespace castellan {
namespace {

/// However many props are in view, a frame ends: the farthest are left out once these have been taken.
constexpr std::size_t kTrianglesPerFrame = 2 * kTriangleLimit;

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

struct PropInView {
    const Prop* prop;
    float distance;
};

/// Whether the square about a prop's foot shows in front of the wall in any column.
bool mayShow(Vec2<float> foot, float radius, const PropView& view, float focal) {
    const float farthest = foot.y + radius;
    if (farthest < kNearPlane) return false;
    const float nearest = std::max(foot.y - radius, kNearPlane);
    const auto columnOf = [&](float across, bool outward) {
        const float column = view.size.width / 2.0F + across * focal / (outward ? nearest : farthest);
        return static_cast<int>(std::clamp<float>(column, -1, view.size.width));
    };
    const int left = std::max(columnOf(foot.x - radius, foot.x - radius < 0), 0);
    const int right = std::min(columnOf(foot.x + radius, foot.x + radius > 0) + 1, view.size.width);
    const Fixed depth = Fixed::nearest(nearest);
    return std::any_of(view.wallDepths.begin() + left, view.wallDepths.begin() + std::max(left, right),
                       [depth](Fixed wall) { return wall > depth; });
}

PropSurface surfaceOf(ImageView texture, Rgb baseColour, const MeshColours& colours, const ShadeTable& shades) {
    PropSurface surface{texture, baseColour, &colours, &shades};
    for (int shade = 0; shade < kShadeCount; ++shade) surface.baseShades[shade] = shades.row(shade)[texture.texels[0]];
    return surface;
}

float radiusOf(const Prop& prop) {
    return prop.mesh->radius * static_cast<float>(prop.height);
}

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

    void addProp(const PropInView& seen, const std::function<ImageView(int)>& textureNow) {
        const Prop& prop = *seen.prop;
        const Mesh& mesh = *prop.mesh;
        const VertexShader shader(prop, view);
        const bool clear = seen.distance - radiusOf(prop) > kNearPlaneReach;
        const bool frontOnly =
            mesh.closed && (clear || !touches(mesh, shader.eye(), kNearPlaneReach / static_cast<float>(prop.height)));
        const ImageView replacement = prop.texture != kOwnTexture ? textureNow(prop.texture)
                                      : prop.chrome               ? mesh.colours->reflection()
                                                                  : ImageView{};
        const bool replaced = replacement.texels != nullptr;
        for (const MeshPart& part : mesh.parts) {
            const ImageView texture = replaced ? replacement : part.texture->frame(0);
            const bool oneColour = !replaced && part.material.image.empty();
            const Rgb colour = oneColour ? part.material.colour : mesh.colours->palette()[texture.texels[0]];
            surfaces.push_back(surfaceOf(texture, colour, *mesh.colours, *view.shades));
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

void PropRenderer::prepare(std::span<const Prop> props, const PropView& view,
                           const std::function<ImageView(int)>& textureNow) {
    Workspace& work = *workspace_;
    work.view = view;
    work.props.clear();
    work.surfaces.clear();
    work.vertices.clear();
    work.triangles.clear();
    work.strips.assign(view.size.width / kStripWidth + 1, {.top = view.size.height});
    const float focal = props.empty() ? 0 : focalPixels(view);
    for (const Prop& prop : props) {
        const Vec2<float> foot = seenFrom(view.camera, prop.position);
        if (mayShow(foot, radiusOf(prop), view, focal)) work.props.push_back({&prop, std::sqrt(dot(foot, foot))});
    }
    std::sort(work.props.begin(), work.props.end(), [](const PropInView& a, const PropInView& b) {
        return a.distance != b.distance ? a.distance < b.distance : a.prop < b.prop;
    });
    std::size_t triangles = 0;
    for (const PropInView& seen : work.props) {
        triangles += seen.prop->mesh->triangleCount();
        if (triangles > kTrianglesPerFrame) break;
        work.addProp(seen, textureNow);
    }
}

void PropRenderer::drawStrip(Framebuffer& frame, int left, PropLayer& layer) const {
    const Workspace& work = *workspace_;
    const PropView& view = work.view;
    const TriangleBin& strip = work.strips[left / kStripWidth];
    const Rect area{left, strip.top, std::min(kStripWidth, view.size.width - left), strip.bottom - strip.top};
    layer.cover(strip.latest == kNone ? Rect{} : area);
    if (strip.latest == kNone) return;
    for (int listed = strip.latest; listed != kNone; listed = work.triangles[listed].previous) {
        const ScreenTriangle& triangle = work.triangles[listed];
        const auto corner = [&](int index) { return &work.vertices[triangle.corners[index]]; };
        rasterise({layer, *view.kernels, view.perspectiveCorrect}, work.surfaces[triangle.surface],
                  {corner(0), corner(1), corner(2)});
    }
    for (int x = left; x < area.right(); ++x)
        layer.showNearerThan(view.wallDepths[x], x, strip.top, strip.bottom, *view.kernels, frame);
}

}  // namespace castellan
