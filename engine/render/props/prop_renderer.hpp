#pragma once

#include <memory>

#include "engine/render/props/layer.hpp"
#include "engine/render/props/prop.hpp"

// Triangle meshes among the walls. They are drawn in floating point, whichever kind of number draws the rest.
namespace castellan {

/// It allocates only when a frame has more props than is usual, and more than any before it.
class PropRenderer {
public:
    PropRenderer();
    PropRenderer(const PropRenderer&) = delete;
    PropRenderer& operator=(const PropRenderer&) = delete;
    ~PropRenderer();

    /// Once a frame. What the view refers to must last until the strips are drawn.
    void prepare(std::span<const Prop> props, const PropView& view);

    /// After the walls and floors of the strip that starts at column `left`. Strips may be drawn at the same time.
    void drawStrip(Framebuffer& frame, int left, PropLayer& layer, const Kernels& kernels) const;

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace castellan
