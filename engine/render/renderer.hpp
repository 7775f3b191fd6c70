#pragma once

#include <memory>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/stage_times.hpp"

namespace castellan {

enum class Arithmetic : std::uint8_t { Float, Fixed };

struct RenderOptions {
    Arithmetic arithmetic = Arithmetic::Float;
    bool simd = true;
    int threads = 1;
};

/// The fast renderer. It owns working memory and threads. Nothing that it keeps from one frame affects the next.
class Renderer {
public:
    Renderer();
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Fills `view` pixels from the frame's top left, up to kLargestFrame. Rows below them may be spoiled. It adds to
    /// `times`. It allocates only when the view is the largest so far, or has thousands of sprites and more than any
    /// before.
    void draw(const Scene& scene, const Camera& camera, const RenderOptions& options, Framebuffer& frame, Size view,
              StageMilliseconds* times = nullptr);

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace castellan
