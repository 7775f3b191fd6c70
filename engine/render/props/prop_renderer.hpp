#pragma once

#include <functional>
#include <memory>
#include <span>

#include "engine/render/light.hpp"
#include "engine/render/props/layer.hpp"
#include "engine/render/props/prop.hpp"

// Triangle meshes among the walls. Both renderers share this stage, which works in floating point.
namespace castellan {

/// What the props of one frame are seen from, and among.
struct PropView {
    Camera camera;
    Size size;
    std::span<const Fixed> wallDepths;  ///< For each column, along the view axis. All beyond it is hidden.
    const Lights* lights = nullptr;
    const ShadeTable* shades = nullptr;
    const Kernels* kernels = nullptr;
    bool perspectiveCorrect = true;
};

/// It allocates only when a frame has more props than is usual, and more than any before it.
class PropRenderer {
public:
    PropRenderer();
    PropRenderer(const PropRenderer&) = delete;
    PropRenderer& operator=(const PropRenderer&) = delete;
    ~PropRenderer();

    /// Once a frame. A prop outside the view or behind the walls is dropped before its vertices or texture are touched.
    /// What the view refers to must last until the strips are drawn.
    void prepare(std::span<const Prop> props, const PropView& view, const std::function<ImageView(int)>& textureNow);

    /// After the walls and floors of the strip that starts at column `left`. Strips may be drawn at the same time.
    void drawStrip(Framebuffer& frame, int left, PropLayer& layer) const;

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace castellan
