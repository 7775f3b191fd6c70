#include "tools/editor/plan/rgba_drawing.hpp"

#include "engine/gfx/draw.hpp"

#include <cmath>
#include <numbers>

namespace castellan::editor {
namespace {

Rgba averageOf(ImageView image, const Palette& palette, Rect area) {
    constexpr int kMostSamplesAcross = 8;
    const int stride = 1 + std::max(area.width, area.height) / kMostSamplesAcross;
    std::array<int, 3> sum{};
    int opaque = 0;
    int samples = 0;
    for (int x = area.x; x < area.right(); x += stride) {
        for (int y = area.y; y < area.bottom(); y += stride, ++samples) {
            if (!image.isOpaque({x, y})) continue;
            const Rgb colour = palette[image[{x, y}]];
            sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
            ++opaque;
        }
    }
    if (opaque == 0) return {};
    const auto mean = [&](int total) { return static_cast<std::uint8_t>(total / opaque); };
    return {{mean(sum[0]), mean(sum[1]), mean(sum[2])}, static_cast<std::uint8_t>(255 * opaque / samples)};
}

/// `depth` says how far inside the shape a point is, in pixels, which smooths the edge.
template <class Depth>
void blendShape(RgbaImage& image, Point centre, float reach, Rgba colour, Depth depth) {
    const Rect bounds =
        grown({static_cast<int>(centre.x), static_cast<int>(centre.y), 1, 1}, static_cast<int>(reach) + 2);
    forEachCell(intersection(bounds, rectOf(image.size())), [&](Pixel at) {
        const float cover = std::clamp(depth(Point{at.x + 0.5F, at.y + 0.5F} - centre) + 0.5F, 0.0F, 1.0F);
        blend(image[at], {colour.colour, static_cast<std::uint8_t>(colour.alpha * cover)});
    });
}

}  // namespace

RgbaImage thumbnailOf(ImageView image, const Palette& palette, int side) {
    const Rect from = opaqueBounds(image);
    const int longest = std::max(from.width, from.height);
    const Size fitted = image.opacity == nullptr
                            ? Size{side, side}
                            : Size{std::max(1, side * from.width / longest), std::max(1, side * from.height / longest)};
    const Pixel margin{(side - fitted.width) / 2, (side - fitted.height) / 2};
    RgbaImage thumbnail({side, side});
    forEachCell(rectOf(fitted), [&](Pixel at) {
        const Pixel first{at.x * from.width / fitted.width, at.y * from.height / fitted.height};
        const Pixel last{(at.x + 1) * from.width / fitted.width, (at.y + 1) * from.height / fitted.height};
        const Rect area{from.x + first.x, from.y + first.y, std::max(1, last.x - first.x),
                        std::max(1, last.y - first.y)};
        thumbnail[at + margin] = averageOf(image, palette, area);
    });
    return thumbnail;
}

void blend(Rgba& under, Rgba over) {
    if (over.alpha == 0) return;
    under = under.alpha == 0
                ? over
                : Rgba{mix(under.colour, over.colour, over.alpha * 256 / 255), std::max(under.alpha, over.alpha)};
}

void blendRect(RgbaImage& image, Rect area, Rgba colour) {
    forEachCell(intersection(area, rectOf(image.size())), [&](Pixel at) { blend(image[at], colour); });
}

void blendOutline(RgbaImage& image, Rect area, int thickness, Rgba colour) {
    const Rect inside = grown(area, -thickness);
    forEachCell(intersection(area, rectOf(image.size())), [&](Pixel at) {
        if (!inside.contains(at)) blend(image[at], colour);
    });
}

void blendImage(RgbaImage& image, Pixel at, const RgbaImage& over) {
    forEachCell(intersection({at.x, at.y, over.width(), over.height()}, rectOf(image.size())),
                [&](Pixel pixel) { blend(image[pixel], over[pixel - at]); });
}

void blendLine(RgbaImage& image, Point from, Point to, int thickness, Rgba colour) {
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (isSteep) {
        from = {from.y, from.x};
        to = {to.y, to.x};
    }
    if (from.x > to.x) std::swap(from, to);
    const auto extent = static_cast<float>(isSteep ? image.height() : image.width());
    const int last = static_cast<int>(std::clamp(to.x, 0.0F, extent));
    for (int along = static_cast<int>(std::clamp(from.x, 0.0F, extent)); along < last; ++along) {
        const int across =
            static_cast<int>(from.y + (to.y - from.y) * (static_cast<float>(along) - from.x) / (to.x - from.x)) -
            thickness / 2;
        blendRect(image, isSteep ? Rect{across, along, thickness, 1} : Rect{along, across, 1, thickness}, colour);
    }
}

void blendRing(RgbaImage& image, Point centre, float radius, float thickness, Rgba colour) {
    blendShape(image, centre, radius + thickness, colour,
               [&](Point at) { return thickness / 2 - std::abs(std::hypot(at.x, at.y) - radius); });
}

void blendArrowhead(RgbaImage& image, Point centre, double degrees, float radius, Rgb colour) {
    const double radians = degrees * std::numbers::pi / 180;
    const Point ahead{static_cast<float>(std::cos(radians)), static_cast<float>(std::sin(radians))};
    const auto depth = [&](Point at) {
        const float along = dot(at, ahead);
        const float across = std::abs(dot(at, Point{-ahead.y, ahead.x}));
        return std::min((radius - along - 2.2F * across) / 2.4F, along + 0.45F * (radius + across));
    };
    blendShape(image, centre, radius * 1.3F + 3, {rgb(0x101010), 255}, [&](Point at) { return depth(at) + 1; });
    blendShape(image, centre, radius * 1.3F, {colour, 255}, depth);
}

}  // namespace castellan::editor
