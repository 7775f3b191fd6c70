#pragma once

#include "engine/plain/depth_buffer.hpp"
#include "engine/plain/switches.hpp"
#include "engine/render/renderer.hpp"

namespace castellan::plain {

/// Inside the grid, and with the height of its eye worked out.
inline Camera placedIn(const TileMap& map, Camera camera) {
    camera = keptInside(camera, map.tiles.size());
    camera.height = eyeHeight(camera, map);
    return camera;
}

/// The textbook renderer. It draws what castellan::Renderer does, a pixel at a time and with no short cuts.
class Renderer {
public:
    /// Fills `view` pixels from the frame's top left, and adds to `times` if they are given.
    void draw(const Scene& scene, const Camera& camera, Arithmetic arithmetic, const Switches& switches,
              Framebuffer& frame, Size view, StageMilliseconds* times = nullptr);

private:
    DepthBuffer depths_;
    std::vector<PropInView> props_;
};

}  // namespace castellan::plain
