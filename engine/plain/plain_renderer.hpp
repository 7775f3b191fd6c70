#pragma once

#include "engine/plain/depth_buffer.hpp"
#include "engine/plain/switches.hpp"
#include "engine/render/renderer.hpp"

namespace castellan::plain {

template <class Real>
struct View;
template <class Real>
struct Ray;
template <class Real>
struct Hit;

/// The first wall, door or pushwall on a ray.
template <class Real>
Hit<Real> firstSolid(const Scene& scene, const View<Real>& view, const Ray<Real>& ray);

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
