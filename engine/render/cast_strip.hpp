#pragma once

#include "engine/render/kernels/kernels.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/strip.hpp"

namespace castellan {

struct CastJob {
    const Scene& scene;
    const Kernels& kernels;
    Position eye;  ///< Inside the grid.
    const Horizon& horizon;
    Fixed highestThing = -kSkyHeight;  ///< Under the sky, rays go on while something this high could show.
};

/// Fills in all of a strip but its place and its columns.
template <class Real>
void castStrip(const CastJob& job, const Fan<Real>& fan, Strip& strip);

}  // namespace castellan
