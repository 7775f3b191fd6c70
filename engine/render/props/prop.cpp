#include "engine/render/props/prop.hpp"

#include <algorithm>
#include <cmath>

#include "engine/render/props/vertices.hpp"
#include "engine/render/visibility.hpp"

namespace castellan {
namespace {

/// However many props are in view, a frame ends: the farthest are left out once these have been taken.
constexpr std::size_t kTrianglesPerFrame = 2 * kTriangleLimit;

/// Whether the square about a prop's foot shows in front of the wall in any column.
bool mayShow(const Prop& prop, Vec2<float> foot, const PropView& view, float focal) {
    const float radius = radiusOf(prop);
    const float farthest = foot.y + radius;
    if (farthest < kNearPlane) return false;
    const float nearest = std::max(foot.y - radius, kNearPlane);
    const auto columnOf = [&](float across, bool outward) {
        const float column = view.size.width / 2.0F + across * focal / (outward ? nearest : farthest);
        return static_cast<int>(std::clamp<float>(column, -1, view.size.width));
    };
    const int left = std::max(columnOf(foot.x - radius, foot.x - radius < 0), 0);
    const int right = std::min(columnOf(foot.x + radius, foot.x + radius > 0) + 1, view.size.width);
    return left < right && (view.sightlines == nullptr ||
                            view.sightlines->seesBeyond(Fixed::nearest(nearest), left, right, prop.z + prop.height));
}

}  // namespace

float radiusOf(const Prop& prop) {
    return prop.mesh->radius * static_cast<float>(prop.height);
}

void findPropsInView(std::span<const Prop> props, const PropView& view, std::vector<PropInView>& found) {
    found.clear();
    const float focal = focalPixels(view);
    for (const Prop& prop : props) {
        const Vec2<float> foot = seenFrom(view.camera, prop.position);
        if (mayShow(prop, foot, view, focal)) found.push_back({&prop, std::sqrt(dot(foot, foot))});
    }
    std::sort(found.begin(), found.end(), [](const PropInView& a, const PropInView& b) {
        return a.distance != b.distance ? a.distance < b.distance : a.prop < b.prop;
    });
    std::size_t triangles = 0;
    const auto tooMany = [&](const PropInView& seen) {
        return (triangles += seen.prop->mesh->triangleCount()) > kTrianglesPerFrame;
    };
    found.erase(std::find_if(found.begin(), found.end(), tooMany), found.end());
}

PropSurface surfaceOf(const Prop& prop, const MeshPart& part, const ShadeTable& shades) {
    const MeshColours& colours = *prop.mesh->colours;
    const bool given = prop.texture.texels != nullptr;
    const ImageView texture = given ? prop.texture : prop.chrome ? colours.reflection() : part.texture->frame(0);
    const bool showsMaterial = !given && !prop.chrome && part.material.image.empty();
    PropSurface surface{texture, showsMaterial ? part.material.colour : colours.palette()[texture.texels[0]], &colours,
                        &shades};
    for (int shade = 0; shade < kShadeCount; ++shade) surface.baseShades[shade] = shades.row(shade)[texture.texels[0]];
    return surface;
}

}  // namespace castellan
