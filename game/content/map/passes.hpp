#pragma once

#include "game/content/map/legend.hpp"
#include "game/content/map_source.hpp"

// The passes that finish a level once its grid, things and settings are read, in the order that they run.
namespace castellan {

/// Makes the tile map and its materials, from the cell types and the areas.
void layOutTiles(Reader& reader, Level& level, const MapSource& source);

/// Finds the moving floors, the hazards and the floors that hurt, once the tiles have their heights.
void gatherMachines(Reader& reader, Level& level, const MapSource& source);

/// Lists what waits for each signal, leads each teleporter to its place, and reports the names that join nothing.
void connectSignals(Reader& reader, const Legend& legend, Json map, Level& level, const MapSource& source);

/// From "player", else the `@`, else the first open cell.
void placeStart(Reader& reader, Json player, Level& level, const MapSource& source);

/// Warns of open edges, doors without a frame and things in walls.
void warnOfLayout(Reader& reader, const Level& level, const MapSource& source);

}  // namespace castellan
