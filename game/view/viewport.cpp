#include "game/view/viewport.hpp"

#include <cstring>

#include "engine/gfx/draw.hpp"

namespace castellan {
namespace {

constexpr Rgb kDividerColour = rgb(0xffffff);
constexpr Rgb kDifferenceColour = rgb(0xffff60);
constexpr int kDimmedShade = kFullShade * 3 / 8;

void joinAtDivider(Framebuffer& left, const Framebuffer& right, Size view, int divider, const Palette& palette) {
    for (int x = divider; x < view.width; ++x) std::memcpy(left.column(x), right.column(x), view.height);
    fillRect(left, {divider, 0, 1, view.height}, nearestColour(palette, kDividerColour));
}

/// Returns the share of pixels that differ.
double lightDifferences(Framebuffer& frame, const Framebuffer& other, Size view, const ColourIndex* dimmed,
                        ColourIndex lit) {
    int count = 0;
    for (int x = 0; x < view.width; ++x) {
        ColourIndex* pixels = frame.column(x);
        const ColourIndex* others = other.column(x);
        for (int y = 0; y < view.height; ++y) {
            const bool differs = pixels[y] != others[y];
            count += static_cast<int>(differs);
            pixels[y] = differs ? lit : dimmed[pixels[y]];
        }
    }
    return static_cast<double>(count) / std::max(1, view.width * view.height);
}

}  // namespace

void Viewport::drawBy(const DrawMethod& method, const Scene& scene, const Camera& camera, Framebuffer& frame,
                      Size view) {
    if (method.plain) {
        plain_.draw(scene, camera, method.arithmetic, method.switches, frame, view, method.times);
    } else {
        fast_.draw(scene, camera, {method.arithmetic, simd, threads}, frame, view, method.times);
    }
}

void Viewport::draw(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view,
                    StageMilliseconds* times) {
    const auto start = std::chrono::steady_clock::now();
    if (mode == RendererMode::Split || mode == RendererMode::Diff) {
        compare({Arithmetic::Float, plain, {}, times}, {Arithmetic::Fixed, plain, {}, times}, scene, camera, palette,
                frame, view);
    } else {
        drawBy({arithmeticOf(mode), plain, {}, times}, scene, camera, frame, view);
    }
    milliseconds_ = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void Viewport::compare(const DrawMethod& left, const DrawMethod& right, const Scene& scene, const Camera& camera,
                       const Palette& palette, Framebuffer& frame, Size view) {
    if (!second_ || second_->size() != frame.size()) second_.emplace(frame.size());
    drawBy(left, scene, camera, frame, view);
    drawBy(right, scene, camera, *second_, view);
    if (mode == RendererMode::Diff) {
        differingShare_ = lightDifferences(frame, *second_, view, scene.shades->row(kDimmedShade),
                                           nearestColour(palette, kDifferenceColour));
    } else {
        joinAtDivider(frame, *second_, view, dividerColumn(view), palette);
    }
}

}  // namespace castellan
