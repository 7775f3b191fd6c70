#include "engine/render/props.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/props_vertices.hpp"

namespace castellan {
namespace {

/// However many props are in view, a frame ends: the farthest are left out once these have been taken.
constexpr std::size_t kTrianglesPerFrame = 2 * kTriangleLimit;

/// From the eye to the edge of the widest view's near plane. Nearer than this, a closed mesh may be cut open.
constexpr float kNearPlaneReach = 12 * kNearPlane;

static_assert(PropStage::kStripWidth <= kWidestRasterArea);

struct ScreenTriangle {
    Triangle corners;
    std::uint32_t surface;
};

struct TriangleBin {
    std::vector<ScreenTriangle> triangles;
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

/// Whole blocks, which become vector stores.
void fillDepths(float* depths, int count, float nearness) {
    for (int start = 0; start < count; start += kRowsPerBlock) std::fill_n(depths + start, kRowsPerBlock, nearness);
}

float radiusOf(const Prop& prop) {
    return prop.mesh->radius * static_cast<float>(prop.height);
}

}  // namespace

struct PropStage::Workspace {
    PropView view;
    std::vector<PropInView> props;
    std::vector<PropSurface> surfaces;
    std::vector<ScreenVertex> vertices;  ///< One that needs clipping has no nearness.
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
            strip.triangles.push_back({corners, static_cast<std::uint32_t>(surfaces.size() - 1)});
            strip.top = std::min(strip.top, top);
            strip.bottom = std::max(strip.bottom, bottom);
        }
    }

    void addPolygon(const ClippedPolygon& polygon, bool frontOnly) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (int index = 0; index < polygon.count; ++index)
            vertices.push_back(project(polygon.corners[index], view.size));
        for (std::uint32_t last = first + 2; last < vertices.size(); ++last)
            addTriangle({first, last - 1, last}, frontOnly);
    }

    void addPart(const MeshPart& part, const VertexStage& stage, bool frontOnly) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const MeshVertex& vertex : part.vertices) {
            const ClipVertex placed = stage(vertex);
            vertices.push_back(needsClipping(placed) ? ScreenVertex{} : project(placed, view.size));
        }
        for (const Triangle& triangle : part.triangles) {
            const Triangle corners{first + triangle[0], first + triangle[1], first + triangle[2]};
            const auto projected = [&](int corner) { return vertices[corners[corner]].nearness > 0; };
            const auto placed = [&](int corner) { return stage(part.vertices[triangle[corner]]); };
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
        const VertexStage stage(prop, view);
        const bool frontOnly = mesh.closed && seen.distance - radiusOf(prop) > kNearPlaneReach;
        const ImageView replacement = prop.texture != kOwnTexture ? textureNow(prop.texture)
                                      : prop.chrome               ? mesh.colours->reflection()
                                                                  : ImageView{};
        const bool replaced = replacement.texels != nullptr;
        for (const MeshPart& part : mesh.parts) {
            const ImageView texture = replaced ? replacement : part.texture->frame(0);
            const bool plain = !replaced && part.material.image.empty();
            surfaces.emplace_back(texture, plain ? part.material.colour : mesh.colours->palette()[texture.texels[0]],
                                  *mesh.colours, *view.shades);
            addPart(part, stage, frontOnly);
        }
    }
};

PropStage::PropStage() : workspace_(std::make_unique<Workspace>()) {}

PropStage::~PropStage() = default;

void PropStage::prepare(std::span<const Prop> props, const PropView& view,
                        const std::function<ImageView(int)>& textureNow) {
    Workspace& work = *workspace_;
    work.view = view;
    work.props.clear();
    work.surfaces.clear();
    work.vertices.clear();
    work.strips.resize(std::max<std::size_t>(work.strips.size(), view.size.width / kStripWidth + 1));
    for (TriangleBin& strip : work.strips) {
        strip.triangles.clear();
        strip.top = view.size.height;
        strip.bottom = 0;
    }
    const float focal = props.empty() ? 0 : focalPixels(view);
    for (const Prop& prop : props) {
        const Vec2<float> foot = seenFrom(view.camera, prop.position);
        if (mayShow(foot, radiusOf(prop), view, focal)) work.props.push_back({&prop, std::sqrt(dot(foot, foot))});
    }
    // Nearest first, so that most hidden pixels fail the depth test before they are coloured.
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

void PropStage::drawStrip(Framebuffer& frame, int left, PropDepths& depths) const {
    const Workspace& work = *workspace_;
    const TriangleBin& strip = work.strips[left / kStripWidth];
    depths.area_ = {};
    if (strip.triangles.empty()) return;
    const int top = strip.top - strip.top % kRowsPerBlock;
    const Rect area{left, top, std::min(kStripWidth, work.view.size.width - left), strip.bottom - top};
    const int rows = paddedRows(area.height);
    depths.area_ = area;
    depths.pitch_ = rows;
    depths.nearness_.resize(
        std::max<std::size_t>(depths.nearness_.size(), kStripWidth * paddedRows(work.view.size.height)));
    for (int x = 0; x < area.width; ++x) {
        fillDepths(&depths.nearness_[x * rows], rows, PropDepths::nearnessOf(work.view.wallDepths[left + x]));
    }
    const RasterTarget target{
        frame, area, depths.nearness_.data(), work.view.shades->row(0), work.view.perspectiveCorrect, work.view.simd};
    for (const ScreenTriangle& triangle : strip.triangles) {
        const auto corner = [&](int index) { return &work.vertices[triangle.corners[index]]; };
        rasterise(target, work.surfaces[triangle.surface], corner(0), corner(1), corner(2));
    }
}

}  // namespace castellan
