#pragma once

#include "engine/render/frame_job.hpp"

namespace castellan {

/// Fills in all of a strip but its place.
template <class Real>
void castStrip(const FrameJob& job, const Projection<Real>& projection, Strip& strip);

}  // namespace castellan
