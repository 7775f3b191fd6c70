#pragma once

#include "engine/cast/tile_map.hpp"
#include "engine/render/camera.hpp"

namespace castellan {

/// A rectangle that holds every cell which some column's ray reaches. It costs a few rays for each wall in view.
Rect cellsInView(const TileMap& map, const Camera& camera, Size view);

}  // namespace castellan
