#pragma once

#include "game/content/level.hpp"
#include "game/content/map_source.hpp"
#include "game/content/reading/reader.hpp"

// What follows from where the cells lie.
namespace castellan {

/// Lists the doors, grates and pushwalls, and turns each panel to suit its neighbours.
void layOutTiles(Level& level);

/// From "player", else the `@`, else the first open cell.
void placeStart(Reader& reader, Json player, Level& level, const MapSource& source);

/// Warns of open edges, doors without a frame and things in walls.
void warnOfLayout(Reader& reader, const Level& level, const MapSource& source);

}  // namespace castellan
