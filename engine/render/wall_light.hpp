#pragma once

#include "engine/render/strip.hpp"

namespace castellan {

WallLight lightOn(const WallPatch& wall, const Lights& lights, Position eye);

/// For texels that begin at height `top`. No light is lost if there is no falloff.
Fade fadeFrom(const Falloff* falloff, Fixed top, int texelsPerCell);

}  // namespace castellan
