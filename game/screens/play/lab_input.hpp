#pragma once

#include "engine/platform/input.hpp"
#include "game/lab/lab.hpp"

namespace castellan {

/// Works the renderer lab, whose keys cannot be rebound. Says whether the input is used up.
bool labTakes(Lab& lab, const Input& input, bool dragging, RendererMode mode);

}  // namespace castellan
