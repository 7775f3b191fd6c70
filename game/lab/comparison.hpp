#pragma once

#include <optional>

#include "engine/render/renderer.hpp"
#include "game/lab/renderer_mode.hpp"

namespace castellan {

/// Draws a scene with one renderer, or with both so that they can be compared.
class Comparison {
public:
    RendererMode mode = RendererMode::Float;
    RenderOptions options;  ///< The mode chooses the arithmetic.
    double divider = 0.5;   ///< In split, the share of the width, from the left, that float draws.

    /// With `times`, by Arithmetic, both renderers draw whatever the mode, and their stages are timed.
    void draw(const Scene& scene, const Camera& camera, const Palette& palette, Framebuffer& frame, Size view,
              std::array<StageMilliseconds, 2>* times = nullptr);

    int dividerColumn(Size view) const {
        return std::clamp(static_cast<int>(divider * view.width), 0, std::max(0, view.width - 1));
    }
    /// Of the pixels of the last frame drawn in diff.
    double differingShare() const { return differingShare_; }

private:
    Renderer renderer_;
    std::optional<Framebuffer> second_;
    double differingShare_ = 0;
};

}  // namespace castellan
