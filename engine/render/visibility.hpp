#pragma once

#include "engine/cast/tile_map.hpp"
#include "engine/render/camera.hpp"

// How far the view reaches, for things that rise no higher than `highest`: it sees over whatever they could show above.
// Each costs a few rays for each face in view.
namespace castellan {

/// A rectangle that holds every cell in which something may show.
Rect cellsInView(const TileMap& map, const Camera& camera, Size view, Fixed highest);

/// Whether something may show beyond a depth, in any column from `left` to `right`.
bool seesBeyond(const TileMap& map, const Camera& camera, Size view, Fixed highest, int left, int right, Fixed depth);

}  // namespace castellan
