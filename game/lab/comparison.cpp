#include "game/lab/comparison.hpp"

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

void Comparison::draw(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view,
                      std::array<StageMilliseconds, 2>* times) {
    const auto drawWith = [&](Arithmetic arithmetic, Framebuffer& target) {
        options.arithmetic = arithmetic;
        renderer_.draw(scene, camera, options, target, view,
                       times != nullptr ? &(*times)[static_cast<int>(arithmetic)] : nullptr);
    };
    const bool fixedFirst = mode == RendererMode::Fixed;
    drawWith(fixedFirst ? Arithmetic::Fixed : Arithmetic::Float, frame);
    if (times == nullptr && (mode == RendererMode::Float || mode == RendererMode::Fixed)) return;

    if (!second_ || second_->size() != frame.size()) second_.emplace(frame.size());
    drawWith(fixedFirst ? Arithmetic::Float : Arithmetic::Fixed, *second_);
    if (mode == RendererMode::Split) joinAtDivider(frame, *second_, view, dividerColumn(view), palette);
    if (mode == RendererMode::Diff) {
        differingShare_ = lightDifferences(frame, *second_, view, scene.shades->row(kDimmedShade),
                                           nearestColour(palette, kDifferenceColour));
    }
}

}  // namespace castellan
