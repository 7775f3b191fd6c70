#include <cmath>

#include "engine/render/kernels/kernels.hpp"

namespace castellan::scalar {
namespace {

int lowBitsOfNearest(float value, int mask) {
    return std::bit_cast<int>(value + kRounder) & mask;
}

int nearestUpTo(float value, int most) {
    return lowBitsOfNearest(std::clamp(value, 0.0F, static_cast<float>(most)), 0xFFFF);
}

int texelAlong(float repeats, int texels) {
    return nearestUpTo((repeats - std::floor(repeats)) * static_cast<float>(texels) - 0.5F, texels - 1);
}

template <class ValueOf>
ColourIndex colourOfPixel(const TriangleJob& job, ValueOf valueOf) {
    const PropSurface& surface = *job.surface;
    if (job.shading == Shading::Flat) return surface.baseShades[job.darkest];
    if (job.shading == Shading::Gouraud)
        return surface.baseShades[job.darkest + lowBitsOfNearest(valueOf(kShade), kShadesInAWindow - 1)];

    const ImageView& texture = surface.texture;
    ColourIndex colour = texture[{texelAlong(valueOf(kU), texture.width), texelAlong(valueOf(kV), texture.height)}];
    if (job.shading == Shading::Tinted) {
        const auto tint = [&](Attribute channel) { return nearestUpTo(valueOf(channel), 255); };
        const Rgb base = surface.isOneColour() ? surface.baseColour : surface.colours->palette()[colour];
        colour = surface.colours->tinted(base, tint(kRed), tint(kGreen), tint(kBlue));
    }
    const int shade = job.darkest == job.brightest ? job.darkest : nearestUpTo(valueOf(kShade), kShadeCount - 1);
    return surface.shades->row(shade)[colour];
}

}  // namespace

void drawTriangle(const TriangleJob& job) {
    float x = 0;
    forEachSpan(job, [&](PropPixel* column, int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            const auto along = [&](Gradient gradient) {
                return gradient.atOrigin + x * gradient.perColumn + static_cast<float>(y) * gradient.perRow;
            };
            const float inverseDepth = std::max(along(job.inverseDepth), kLeastInverseDepth);
            const float depth = 1 / inverseDepth;
            const auto valueOf = [&](Attribute attribute) { return along(job.attributes[attribute]) * depth; };
            column[y] = std::max(column[y], propPixel(inverseDepth, colourOfPixel(job, valueOf)));
        }
        ++x;
    });
}

}  // namespace castellan::scalar
