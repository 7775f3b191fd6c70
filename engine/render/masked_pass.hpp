#pragma once

#include "engine/render/billboard.hpp"
#include "engine/render/props/layer.hpp"

// Sprites and see-through panels, painted over the solid world from far to near.
namespace castellan {

/// `props` is null if none were drawn.
void drawMasked(const FrameJob& job, std::span<const Billboard> billboards, const PropLayer* props, Strip& strip);

}  // namespace castellan
