#pragma once

#include <optional>

#include "engine/plain/plain_renderer.hpp"
#include "engine/render/renderer.hpp"
#include "game/view/renderer_mode.hpp"

namespace castellan {

/// Of a mode that has only one.
constexpr Arithmetic arithmeticOf(RendererMode mode) {
    return mode == RendererMode::Fixed ? Arithmetic::Fixed : Arithmetic::Float;
}

/// One way to draw a frame.
struct DrawMethod {
    Arithmetic arithmetic = Arithmetic::Float;
    bool plain = false;
    plain::Switches switches;            ///< Of the plain renderer.
    StageMilliseconds* times = nullptr;  ///< Added to, if it is given.
};

/// Draws a scene with the renderer that has been chosen, or with two so that they can be compared.
class Viewport {
public:
    RendererMode mode = RendererMode::Float;
    bool plain = false;
    bool simd = true;
    int threads = 1;
    double divider = 0.5;  ///< In a split, the share of the width that is left of it.

    void draw(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view,
              StageMilliseconds* times = nullptr);
    /// In diff mode, shows where the two differ. In any other, each has its side of the divider.
    void compare(const DrawMethod& left, const DrawMethod& right, const Scene& scene, const Camera& camera,
                 const Palette& palette, Framebuffer& frame, Size view);

    int dividerColumn(Size view) const {
        return std::clamp(static_cast<int>(divider * view.width), 0, std::max(0, view.width - 1));
    }
    /// Of the pixels of the last frame drawn in diff.
    double differingShare() const { return differingShare_; }
    /// What the last call of `draw` took.
    double milliseconds() const { return milliseconds_; }

private:
    void drawBy(const DrawMethod& method, const Scene& scene, const Camera& camera, Framebuffer& frame, Size view);

    Renderer fast_;
    plain::Renderer plain_;
    std::optional<Framebuffer> second_;
    double differingShare_ = 0;
    double milliseconds_ = 0;
};

}  // namespace castellan
