#include "tools/import/tiled/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/tiled/fields.hpp"
#include "tools/import/tiled/objects.hpp"
#include "tools/import/tiled/tilesets.hpp"

namespace castellan {
namespace {

Json chooseLayer(Json map, const std::string& wanted, MapDraft& draft) {
    const std::vector<Json> layers = layersHolding(map, {"data", "chunks"});
    if (layers.empty()) throw InputError(Code::BadFile, "it has no tile layer to take walls from");
    Json chosen = layers.size() == 1 && wanted.empty() ? layers.front() : Json();
    std::vector<std::string> others;
    for (const Json layer : layers) {
        if (!chosen && lowerCase(layer["name"].string()) == (wanted.empty() ? "walls" : lowerCase(wanted)))
            chosen = layer;
        if (layer != chosen) others.emplace_back(layer["name"].string());
    }
    if (!chosen) {
        throw InputError(Code::BadValue, fmt::format("it has no tile layer \"{}\"; choose with --layer from {}",
                                                     wanted.empty() ? "walls" : wanted, listOf(others)));
    }
    if (!others.empty()) draft.notes.push_back("left out the tile layers " + listOf(others));
    return chosen;
}

/// Little-endian 32-bit numbers.
std::vector<std::uint32_t> tilesFromBase64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<std::uint32_t> tiles;
    std::uint32_t bits = 0;
    int bitCount = 0;
    std::size_t byteCount = 0;
    for (const char c : text) {
        const std::size_t digit = kDigits.find(c);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        if (byteCount % 4 == 0) tiles.push_back(0);
        tiles.back() |= (bits >> bitCount & 0xFF) << 8 * (byteCount++ % 4);
    }
    return tiles;
}

Grid<std::uint32_t> readTiles(Json map, Json layer) {
    if (map["infinite"].boolean() || layer["chunks"]) {
        throw InputError(Code::BadFile,
                         "the map is infinite; in Tiled, untick Map > Map Properties > Infinite and export again");
    }
    if (!layer["compression"].string().empty()) {
        throw InputError(
            Code::BadFile,
            "the layer is compressed; in Tiled, set Map > Map Properties > Tile Layer Format to CSV and export again");
    }
    const Json sized = layer["width"] ? layer : map;
    Grid<std::uint32_t> tiles(gridSize(sized["width"].number(), sized["height"].number()));
    std::vector<std::uint32_t> stored = tilesFromBase64(layer["data"].string());
    for (const Json tile : layer["data"]) stored.push_back(storedTile(tile));
    if (stored.size() != tiles.values().size()) {
        throw InputError(Code::BadFile, fmt::format("the layer is {} x {} but holds {} tiles", tiles.width(),
                                                    tiles.height(), stored.size()));
    }
    std::transform(stored.begin(), stored.end(), tiles.values().begin(), tileNumber);
    return tiles;
}

/// A tile's class may make it something other than a plain wall.
std::string tileEntry(const std::string& kind, const std::string& texture) {
    if (kind == "door" || kind == "grate" || kind == "floor") return fmt::format(R"("{}": "{}")", kind, texture);
    return fmt::format(R"("wall": "{}"{})", texture,
                       kind == "pushwall" ? R"(, "push": true)"
                       : kind == "exit"   ? R"(, "exit": true)"
                                          : "");
}

/// In a layer painted from edge to edge, the floor is taken to be the commonest tile away from the border.
std::uint32_t likelyFloor(const Grid<std::uint32_t>& tiles) {
    std::map<std::uint32_t, int> uses{{0, 0}};
    forEachCell(grown(rectOf(tiles.size()), -1), [&](Cell cell) { ++uses[tiles[cell]]; });
    return std::max_element(uses.begin(), uses.end(), [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
}

/// Returns the open cells.
Grid<std::uint8_t> addTiles(const Grid<std::uint32_t>& tiles, Tilesets& tilesets, MapDraft& draft, Import& import) {
    std::map<std::uint32_t, std::string> kinds;
    for (const std::uint32_t tile : tiles.values()) kinds.try_emplace(tile);
    for (auto& [tile, kind] : kinds) kind = tile == 0 ? "floor" : classOf(tilesets.details(tile));
    if (std::none_of(kinds.begin(), kinds.end(), [](const auto& entry) { return entry.second == "floor"; })) {
        const std::uint32_t floor = likelyFloor(tiles);
        kinds[floor] = "floor";
        draft.notes.push_back(fmt::format(
            R"(no cell is empty, so tile {} was taken for floor; to choose, give tiles the class "floor")", floor));
    }
    for (const auto& [tile, kind] : kinds) {
        if (tile == 0) continue;
        const std::optional<std::string> texture = tilesets.texture(tile, import);
        if (texture || kind == "floor") draft.legend[std::to_string(tile)] = texture ? tileEntry(kind, *texture) : "";
        if (!texture) ++draft.tallies["tiles without an image show built-in textures"];
    }
    draft.cells = Grid<std::string>(tiles.size());
    Grid<std::uint8_t> open(tiles.size());
    forEachCell(rectOf(tiles.size()), [&](Cell cell) {
        draft.cells[cell] = std::to_string(tiles[cell]);
        open[cell] = kinds[tiles[cell]] == "floor";
    });
    return open;
}

}  // namespace

bool isTiledMap(Json root) {
    return root["layers"].isArray() && (root["tiledversion"] || root["tilesets"] || root["tilewidth"]);
}

Import importTiled(Json root, const std::string& layer) {
    Import import;
    MapDraft draft;
    const Json name = property(root, "name");
    draft.name = name.isString() ? std::string(name.string()) : Path(root.document().file()).stem().string();
    const Json walls = chooseLayer(root, layer, draft);
    const Grid<std::uint32_t> tiles = readTiles(root, walls);

    if (const std::string_view shape = root["orientation"].string(); !shape.empty() && shape != "orthogonal") {
        draft.notes.push_back(fmt::format("the {} grid became a square one", shape));
    }
    Tilesets tilesets(root);
    const Grid<std::uint8_t> open = addTiles(tiles, tilesets, draft, import);
    addStart(draft, addObjects(root, open, tilesets, draft, import), open);
    draft.notes.insert(draft.notes.end(), tilesets.faults.begin(), tilesets.faults.end());
    import.maps.push_back(finish(std::move(draft), fmt::format("the layer \"{}\", {} x {}", walls["name"].string(),
                                                               tiles.width(), tiles.height())));
    return import;
}

}  // namespace castellan
