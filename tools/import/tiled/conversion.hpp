#pragma once

#include "tools/import/tiled/cells.hpp"
#include "tools/import/tiled/placement.hpp"
#include "tools/import/tiled/tilesets.hpp"

namespace castellan {

/// One Tiled map on its way to being one of ours.
struct TiledConversion {
    explicit TiledConversion(Json root) : map(root) {}
    TiledConversion(const TiledConversion&) = delete;
    TiledConversion& operator=(const TiledConversion&) = delete;

    Json map;
    Import import;
    MapDraft draft;
    TiledDocuments documents;
    Tilesets tilesets{map, documents, import};
    Properties properties{documents, draft};
    MapProjection projection{map};
    std::vector<Layer> layers = layersOf(map);

    // These come from the tile layers.
    Layer walls;  ///< Our grid lies where Tiled shows this layer.
    Cell origin;  ///< Which of its cells is our (0, 0).
    CellEntries cells{{}};
    std::optional<Start> start;
};

/// The walls, floors and ceilings. `wallLayer` may be empty. Throws InputError.
void addTileLayers(TiledConversion& conversion, const std::string& wallLayer);

/// The start, things, exits and areas. Throws InputError.
void addObjectLayers(TiledConversion& conversion);

/// Takes "start" out of the keys. Whether that, or the class or name, marks the start.
bool takeStart(Keys& keys, std::span<const std::string> names);
/// Takes "angle" out of the keys.
double takeDegrees(Keys& keys, double otherwise);

}  // namespace castellan
