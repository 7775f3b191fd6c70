#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cmath>

#include "engine/core/text.hpp"
#include "game/content/map/legend.hpp"
#include "game/content/reading/reader.hpp"
#include "tools/import/tiled/conversion.hpp"

namespace castellan {
namespace {

/// Takes it out of the list.
std::optional<Layer> takeLayer(std::vector<Layer>& layers, Words names) {
    const auto found = std::ranges::find_if(
        layers, [&](const Layer& layer) { return std::ranges::count(names, lowerCase(trimmed(layer.name()))) > 0; });
    if (found == layers.end()) return std::nullopt;
    const Layer layer = *found;
    layers.erase(found);
    return layer;
}

std::string layerNames(const std::vector<Layer>& layers) {
    std::vector<std::string> names;
    for (const Layer& layer : layers) names.push_back(layer.name());
    return listOf(names);
}

struct ChosenLayers {
    std::optional<Layer> walls;
    std::optional<Layer> floor;
    std::optional<Layer> ceiling;
};

ChosenLayers chooseLayers(std::vector<Layer> layers, const std::string& wanted, MapDraft& draft) {
    std::erase_if(layers, [](const Layer& layer) { return !layer.holdsTiles(); });
    if (layers.empty()) throw InputError(Code::BadFile, "it has no tile layer to take walls from");
    const std::string all = layerNames(layers);
    ChosenLayers chosen;
    chosen.walls =
        wanted.empty() ? takeLayer(layers, {"walls", "wall"}) : takeLayer(layers, {lowerCase(trimmed(wanted))});
    if (chosen.walls || layers.size() > 1) {
        chosen.floor = takeLayer(layers, {"floor", "floors", "ground"});
        chosen.ceiling = takeLayer(layers, {"ceiling", "ceilings"});
    }
    if (!chosen.walls && wanted.empty() && layers.size() == 1) {
        chosen.walls = layers.front();
        layers.clear();
        if (chosen.floor || chosen.ceiling)
            draft.notes.push_back(layerNames({*chosen.walls}) + " was taken for the walls; to choose, give --layer");
    }
    if (!chosen.walls) {
        throw InputError(Code::BadValue, fmt::format("it has no tile layer \"{}\"; choose with --layer from {}",
                                                     wanted.empty() ? "walls" : wanted, all));
    }
    if (chosen.floor) draft.notes.push_back("the floors are from the layer " + layerNames({*chosen.floor}));
    if (chosen.ceiling) draft.notes.push_back("the ceilings are from the layer " + layerNames({*chosen.ceiling}));
    if (!layers.empty()) draft.notes.push_back("left out the tile layers " + layerNames(layers));
    return chosen;
}

/// In the cells of the wall layer.
std::vector<Chunk> alignedChunks(TiledConversion& conversion, const std::optional<Layer>& layer) {
    if (!layer) return {};
    const MapProjection& projection = conversion.projection;
    const Point shift = projection.toCells(layer->offset - conversion.walls.offset) - projection.toCells({});
    const auto whole = [](double cells) { return static_cast<int>(std::round(std::clamp(cells, -1e6, 1e6))); };
    const Cell step{whole(shift.x), whole(shift.y)};
    if (std::hypot(shift.x - step.x, shift.y - step.y) > 1e-6)
        conversion.draft.notes.push_back("the offset of the layer " + layerNames({*layer}) +
                                         " was rounded to whole cells");
    std::vector<Chunk> chunks = chunksOf(conversion.map, *layer);
    for (Chunk& chunk : chunks) chunk.origin += step;
    return chunks;
}

template <class Visit>
void forEachTile(const std::vector<Chunk>& chunks, Visit visit) {
    for (const Chunk& chunk : chunks) {
        forEachCell(rectOf(chunk.tiles.size()), [&](Cell cell) {
            if (chunk.tiles[cell] != 0) visit(chunk.origin + cell, chunk.tiles[cell]);
        });
    }
}

/// An infinite map is cut to what is painted.
Rect paintedBounds(std::span<const std::vector<Chunk>> layers) {
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    for (const std::vector<Chunk>& chunks : layers) {
        forEachTile(chunks, [&](Cell cell, Gid) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        });
    }
    if (most.x < least.x)
        throw InputError(Code::BadFile, "the map is infinite, and nothing is painted on its wall layer");
    const Size size = gridSize(1.0 + most.x - least.x, 1.0 + most.y - least.y);
    return {least.x, least.y, size.width, size.height};
}

Grid<Gid> cropped(const std::vector<Chunk>& chunks, Rect bounds) {
    Grid<Gid> tiles(bounds.size());
    forEachTile(chunks, [&](Cell cell, Gid gid) {
        if (bounds.contains(cell)) tiles[cell - Cell{bounds.x, bounds.y}] = gid;
    });
    return tiles;
}

/// A tile's keys, over those of its layer.
Keys keysOfTile(TiledConversion& conversion, const Layer& layer, const TilesetTile& tile) {
    return overlaid(conversion.properties.read(layer.json["properties"]),
                    conversion.properties.read(tile.properties()));
}

/// Lays the entry that `entryOf` makes of each tile, which it is asked for once.
template <class EntryOf>
void layTiles(TiledConversion& conversion, const Grid<Gid>& tiles, EntryOf entryOf) {
    std::map<Gid, CellEntries::Id> ids{{0, 0}};
    forEachCell(rectOf(tiles.size()), [&](Cell cell) {
        const auto [known, isNew] = ids.try_emplace(tiles[cell]);
        if (isNew) known->second = entryOf(tiles[cell], cell);
        conversion.cells.lay(cell, known->second);
    });
}

/// `key` is "floor" or "ceiling".
void addFlats(TiledConversion& conversion, const Layer& layer, const Grid<Gid>& tiles, const std::string& key) {
    layTiles(conversion, tiles, [&](Gid gid, Cell) {
        const TilesetTile tile = conversion.tilesets.tile(gid);
        const std::string texture = conversion.tilesets.texture(tile).value_or("");
        return conversion.cells.idOf(
            entryOfKind(key, keysOfTile(conversion, layer, tile), texture, conversion.properties));
    });
}

/// In a layer that is painted from edge to edge, with no tile marked as floor: the commonest away from the border.
Gid likelyFloor(TiledConversion& conversion, const Grid<Gid>& tiles) {
    std::set<Gid> seen;
    for (const Gid gid : tiles.values()) {
        if (!seen.insert(gid).second) continue;
        const TilesetTile tile = conversion.tilesets.tile(gid);
        if (gid == 0 || cellKindOf(classOf(tile.details()), conversion.properties.read(tile.properties())) == "floor")
            return 0;
    }
    std::map<Gid, int> uses{{unflipped(tiles[{0, 0}]), 0}};
    forEachCell(grown(rectOf(tiles.size()), -1), [&](Cell cell) { ++uses[unflipped(tiles[cell])]; });
    const Gid floor = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
    conversion.draft.notes.push_back(fmt::format(
        R"(no cell is empty, so tile {} was taken for floor; to choose, give tiles the class "floor")", floor));
    return floor;
}

void addWalls(TiledConversion& conversion, const Grid<Gid>& tiles) {
    Reader reader;
    const BuiltInLegend builtIn(reader.files);
    const Gid floor = likelyFloor(conversion, tiles);
    layTiles(conversion, tiles, [&](Gid gid, Cell first) {
        const TilesetTile tile = conversion.tilesets.tile(gid);
        const std::string className = classOf(tile.details());
        Keys keys = keysOfTile(conversion, conversion.walls, tile);
        if (conversion.properties.isThing(className)) keys.try_emplace("thing", jsonString(className));
        const bool isStart = takeStart(keys, std::array{className});
        const double degrees = isStart ? takeDegrees(keys, 0) : 0;
        if (isStart && !conversion.start) conversion.start = Start{{first.x + 0.5, first.y + 0.5}, degrees};

        std::string kind = unflipped(gid) == floor ? "floor" : cellKindOf(className, keys);
        // The tile of a thing or the start is a picture of that, not of its cell.
        if (kind.empty() && (isStart || namesThing(keys))) return conversion.cells.idOf(keys, unflipped(gid));
        if (kind.empty()) kind = "wall";
        std::optional<std::string> texture = conversion.tilesets.texture(tile);
        if (kind == "wall" && conversion.tilesets.hasClearParts(tile))
            ++conversion.draft
                  .tallies[R"(the clear parts of wall tiles are black; to see through one, give it the class "grate")"];
        if (!texture) ++conversion.draft.tallies["tiles without an image show built-in textures"];
        if (!texture && (kind == "door" || kind == "grate")) texture = jsonString(kind);
        if (!texture && kind != "floor") texture = builtIn.numberedWall(std::to_string(unflipped(gid))).source();
        return conversion.cells.idOf(entryOfKind(kind, keys, texture.value_or(""), conversion.properties),
                                     unflipped(gid));
    });
}

}  // namespace

void addTileLayers(TiledConversion& conversion, const std::string& wallLayer) {
    const ChosenLayers chosen = chooseLayers(conversion.layers, wallLayer, conversion.draft);
    conversion.walls = *chosen.walls;
    const std::array chunks{alignedChunks(conversion, chosen.walls), alignedChunks(conversion, chosen.floor),
                            alignedChunks(conversion, chosen.ceiling)};
    const Rect bounds = conversion.walls.json["chunks"] ? paintedBounds(chunks) : rectOf(chunks[0][0].tiles.size());
    conversion.origin = {bounds.x, bounds.y};
    if (conversion.origin != Cell())
        conversion.draft.notes.push_back(fmt::format("Tiled's cell ({}, {}) became (0, 0)", bounds.x, bounds.y));
    conversion.cells = CellEntries(bounds.size());
    if (chosen.floor) addFlats(conversion, *chosen.floor, cropped(chunks[1], bounds), "floor");
    if (chosen.ceiling) addFlats(conversion, *chosen.ceiling, cropped(chunks[2], bounds), "ceiling");
    addWalls(conversion, cropped(chunks[0], bounds));
}

}  // namespace castellan
