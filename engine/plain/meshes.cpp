#include "engine/plain/meshes.hpp"

#include <cmath>

// The end of the third lesson: triangles. Their vertices are placed, lit and clipped by the code that the fast path
// uses.
namespace castellan::plain {
namespace {

ColourIndex colourOf(const PropSurface& surface, const Attributes& values, bool tinted) {
    const auto texel = [](float repeats, int count) {
        return std::min(static_cast<int>((repeats - std::floor(repeats)) * static_cast<float>(count)), count - 1);
    };
    const auto nearest = [&](Attribute attribute, float most) {
        return static_cast<int>(std::lround(std::clamp(values[attribute], 0.0F, most)));
    };
    const ImageView& texture = surface.texture;
    ColourIndex colour = texture[{texel(values[kU], texture.width), texel(values[kV], texture.height)}];
    if (tinted) {
        const Rgb base = surface.isOneColour() ? surface.baseColour : surface.colours->palette()[colour];
        colour = surface.colours->tinted(base, nearest(kRed, 255), nearest(kGreen, 255), nearest(kBlue, 255));
    }
    return surface.shades->row(nearest(kShade, kShadeCount - 1))[colour];
}

/// Tries each pixel of the box around the triangle.
void drawTriangle(const std::array<ScreenVertex, 3>& corners, const PropSurface& surface, const Tile& home,
                  const Switches& switches, Size view, Framebuffer& frame, DepthBuffer& depths) {
    const ScreenVertex& a = corners[0];
    const ScreenVertex& b = corners[1];
    const ScreenVertex& c = corners[2];
    const auto area = static_cast<float>(windingOf(a.at, b.at, c.at));
    if (area == 0) return;
    const int left = std::max(0, pixelFrom(std::min({a.at.x, b.at.x, c.at.x})));
    const int right = std::min(view.width, pixelFrom(std::max({a.at.x, b.at.x, c.at.x})));
    const int top = std::max(0, pixelFrom(std::min({a.at.y, b.at.y, c.at.y})));
    const int bottom = std::min(view.height, pixelFrom(std::max({a.at.y, b.at.y, c.at.y})));

    forEachCell({left, top, right - left, bottom - top}, [&](Pixel pixel) {
        // A corner's weight is the share of the area that lies between the pixel's centre and the opposite edge.
        const Vec2<int> centre = pixel * kSubpixels + Vec2<int>{kSubpixels / 2, kSubpixels / 2};
        std::array<float, 3> weights{static_cast<float>(windingOf(centre, b.at, c.at)) / area,
                                     static_cast<float>(windingOf(a.at, centre, c.at)) / area,
                                     static_cast<float>(windingOf(a.at, b.at, centre)) / area};
        if (weights[0] < 0 || weights[1] < 0 || weights[2] < 0) return;

        // Depth does not change evenly across the frame, but 1 / depth does, and so does any attribute over depth.
        const float depth =
            1 / (weights[0] * a.inverseDepth + weights[1] * b.inverseDepth + weights[2] * c.inverseDepth);
        if (!depths.testAndSet(pixel, Fixed::nearest(depth), home)) return;
        if (switches.perspectiveCorrect) {
            for (int corner = 0; corner < 3; ++corner) weights[corner] *= corners[corner].inverseDepth * depth;
        }
        Attributes values;
        for (int i = 0; i < kAttributeCount; ++i)
            values[i] = weights[0] * a.attributes[i] + weights[1] * b.attributes[i] + weights[2] * c.attributes[i];
        frame[pixel] = colourOf(surface, values, a.tinted || b.tinted || c.tinted);
    });
}

}  // namespace

void drawMesh(const Prop& prop, const PropView& view, const Switches& switches, Framebuffer& frame, DepthBuffer& depths,
              const Tile& home) {
    const VertexShader shader(prop, view);
    for (const MeshPart& part : prop.mesh->parts) {
        const PropSurface surface = surfaceOf(prop, part, *view.shades);
        for (const Triangle& triangle : part.triangles) {
            const auto placed = [&](int corner) { return shader(part.vertices[triangle[corner]]); };
            const ClippedPolygon polygon = clipTriangle(placed(0), placed(1), placed(2));
            const auto projected = [&](int corner) { return project(polygon.corners[corner], view.size); };
            for (int last = 2; last < polygon.count; ++last) {
                drawTriangle({projected(0), projected(last - 1), projected(last)}, surface, home, switches, view.size,
                             frame, depths);
            }
        }
    }
}

}  // namespace castellan::plain
