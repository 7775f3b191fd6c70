#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/render_options.hpp"
#include "engine/render/scene.hpp"

namespace castellan {

enum class Stage : std::uint8_t { Cast, Walls, Floors, Sprites, Meshes };

inline constexpr std::array<std::string_view, 5> kStageNames{"cast", "walls", "floors", "sprites", "meshes"};

/// By Stage, summed over threads.
using StageMilliseconds = std::array<double, kStageNames.size()>;

/// Owns working memory and threads. Nothing that it keeps from one frame affects the next.
class Renderer {
public:
    Renderer();
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Fills `view` pixels from the frame's top left. Rows below them may be overwritten too.
    /// It allocates only when the view is the largest so far, or has thousands of drawables and more than any before.
    void draw(const Scene& scene, const Camera& camera, const RenderOptions& options, Framebuffer& frame, Size view,
              StageMilliseconds* times = nullptr);

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace castellan
