#include "engine/gfx/draw.hpp"

#include <array>
#include <cstdlib>
#include <cstring>

#include "engine/core/grid.hpp"
#include "engine/gfx/image_file.hpp"

namespace castellan {
namespace {

/// The first of `pixels` whose centre lies in or past a texel, when `texels` are stretched over them.
int firstPixelOf(int texel, int texels, int pixels) {
    return static_cast<int>((2 * std::int64_t{texel} * pixels + texels - 1) / (2 * texels));
}

/// The first texel with this opacity, down a column; or the image's height.
int nextWith(std::uint8_t opacity, const ImageView& image, Pixel from) {
    if (image.opacity == nullptr) return opacity == kOpaque ? from.y : image.height;
    const std::uint8_t* column = image.opacity + image.offsetOf({from.x, 0});
    const auto* found = static_cast<const std::uint8_t*>(std::memchr(column + from.y, opacity, image.height - from.y));
    return found != nullptr ? static_cast<int>(found - column) : image.height;
}

/// It may go on past `end`, as far as `limit`, since one store of a fixed size is quicker than a call.
void fillDownTo(ColourIndex* column, int first, int end, int limit, ColourIndex colour) {
    constexpr int kStore = 16;
    if (end - first <= kStore && first + kStore <= limit) {
        std::memset(column + first, colour, kStore);
    } else {
        std::memset(column + first, colour, end - first);
    }
}

}  // namespace

void fillRect(Framebuffer& frame, Rect area, ColourIndex colour) {
    const Rect shown = intersection(area, rectOf(frame.size()));
    if (shown.empty()) return;
    for (int x = shown.x; x < shown.right(); ++x) std::memset(frame.column(x) + shown.y, colour, shown.height);
}

void outlineRect(Framebuffer& frame, Rect area, ColourIndex colour, int thickness) {
    fillRect(frame, {area.x, area.y, area.width, thickness}, colour);
    fillRect(frame, {area.x, area.bottom() - thickness, area.width, thickness}, colour);
    fillRect(frame, {area.x, area.y, thickness, area.height}, colour);
    fillRect(frame, {area.right() - thickness, area.y, thickness, area.height}, colour);
}

void remapRect(Framebuffer& frame, Rect area, const ColourIndex* table) {
    const Rect shown = intersection(area, rectOf(frame.size()));
    for (int x = shown.x; x < shown.right(); ++x) {
        ColourIndex* column = frame.column(x);
        for (int y = shown.y; y < shown.bottom(); ++y) column[y] = table[column[y]];
    }
}

void drawLine(Framebuffer& frame, Pixel from, Pixel to, ColourIndex colour, Rect clip) {
    const Rect shown = intersection(clip, rectOf(frame.size()));
    const Pixel span = to - from;
    const std::int64_t steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    const auto along = [steps](int whole, std::int64_t step) {
        return static_cast<int>((2 * step * whole + (whole < 0 ? -steps : steps)) / (2 * steps));
    };
    for (std::int64_t step = 0; step <= steps; ++step) {
        const Pixel at = from + Pixel{along(span.x, step), along(span.y, step)};
        if (shown.contains(at)) frame[at] = colour;
    }
}

void drawImage(Framebuffer& frame, ImageView image, Rect area, const ColourIndex* table) {
    if (area.empty()) return;
    std::array<std::int16_t, kLargestImageSide + 1> rowOf;
    for (int v = 0; v <= image.height; ++v) {
        rowOf[v] = static_cast<std::int16_t>(
            std::clamp(area.y + firstPixelOf(v, image.height, area.height), 0, frame.height()));
    }
    const auto columnOf = [&](int u) {
        return std::clamp(area.x + firstPixelOf(u, image.width, area.width), 0, frame.width());
    };
    // Each run of opaque texels is drawn once, then copied to the other columns that show it.
    for (int u = 0; u < image.width; ++u) {
        const int left = columnOf(u);
        const int right = columnOf(u + 1);
        if (left == right) continue;
        ColourIndex* column = frame.column(left);
        const ColourIndex* texels = image.column(u);
        for (int v = nextWith(kOpaque, image, {u, 0}); v < image.height; v = nextWith(kOpaque, image, {u, v})) {
            const int end = nextWith(kClear, image, {u, v});
            const int top = rowOf[v];
            const int bottom = rowOf[end];
            for (; v < end; ++v)
                fillDownTo(column, rowOf[v], rowOf[v + 1], bottom, table != nullptr ? table[texels[v]] : texels[v]);
            for (int x = left + 1; x < right; ++x) std::memcpy(frame.column(x) + top, column + top, bottom - top);
        }
    }
}

Rect opaqueBounds(ImageView image) {
    if (image.opacity == nullptr) return rectOf(image.size());
    Pixel least{image.width, image.height};
    Pixel most{-1, -1};
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        if (!image.isOpaque(at)) return;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    });
    return most.x < 0 ? rectOf(image.size()) : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace castellan
