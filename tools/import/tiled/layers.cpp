#include "tools/import/tiled/layers.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

#include "game/content/map_reader.hpp"
#include "game/content/reading/validator.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/tiled/documents.hpp"

namespace castellan {
namespace {

/// Room for the largest grid, and for the empty parts of the chunks along its edges.
constexpr std::size_t kChunkCellLimit = std::size_t{4} * kGridLimit * kGridLimit;

void gatherLayers(const Layer& group, std::vector<Layer>& layers) {
    for (const Json json : group.json["layers"]) {
        const Layer layer{json, group.offset + Vec2<double>{bounded(json["offsetx"]), bounded(json["offsety"])},
                          group.tinted || json["tintcolor"]};
        if (!json["layers"]) layers.push_back(layer);
        gatherLayers(layer, layers);
    }
}

/// It never writes more than `size` bytes.
std::string decompressed(const std::string& packed, Json compression, std::size_t size) {
    const std::string_view method = compression.string();
    if (method.empty()) return packed;
    std::string bytes(size, '\0');
    bool isWhole = false;
    if (method == "zstd") {
        isWhole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else if (method == "zlib" || method == "gzip") {
        constexpr int kEitherHeader = MAX_WBITS + 32;
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = packed.size();
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = size;
        isWhole = inflateInit2(&stream, kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                  stream.avail_out == 0;
        inflateEnd(&stream);
    } else {
        throw InputError(Code::BadFile,
                         fmt::format("its compression, {}, is not zlib, gzip or zstd", excerpt(compression)));
    }
    if (isWhole) return bytes;
    throw InputError(Code::BadFile,
                     fmt::format("its {} data is damaged, or does not hold {} tiles", method, size / sizeof(Gid)));
}

std::vector<Gid> gidsFromCsv(std::string_view text) {
    std::vector<Gid> gids;
    while (!text.empty()) {
        const std::string_view word = takeWord(text, ", \t\r\n");
        if (word.empty()) continue;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), gids.emplace_back());
        if (error == std::errc() && end == word.data() + word.size()) continue;
        throw InputError(Code::BadFile, fmt::format("tile {} is {}, not a tile's number", gids.size(),
                                                    jsonString(word.substr(0, 20))));
    }
    return gids;
}

std::vector<Gid> gidsOf(Json layer, Json data, std::size_t count) {
    std::vector<Gid> gids;
    for (const Json tile : data) gids.push_back(gidOf(tile));
    if (!data.isString()) return gids;
    if (layer["encoding"].string() == "csv") return gidsFromCsv(data.string());
    const std::string bytes = decompressed(fromBase64(data.string()), layer["compression"], count * sizeof(Gid));
    gids.resize(bytes.size() / sizeof(Gid));
    for (std::size_t i = 0; i < gids.size() * sizeof(Gid); ++i)
        gids[i / sizeof(Gid)] |= Gid{static_cast<std::uint8_t>(bytes[i])} << 8 * (i % sizeof(Gid));
    return gids;
}

Grid<Gid> tilesOf(Json layer, Json data, Json sized) {
    Grid<Gid> tiles(gridSize(sized["width"].number(), sized["height"].number()));
    const std::vector<Gid> gids = gidsOf(layer, data, tiles.values().size());
    if (gids.size() != tiles.values().size()) {
        throw InputError(Code::BadFile,
                         fmt::format("it is {} x {} but holds {} tiles", tiles.width(), tiles.height(), gids.size()));
    }
    std::ranges::transform(gids, tiles.values().begin(), [](Gid gid) { return unflipped(gid) == 0 ? 0 : gid; });
    return tiles;
}

}  // namespace

Gid gidOf(Json number) {
    return number.number() >= 0 && number.number() <= UINT32_MAX ? static_cast<Gid>(number.number()) : 0;
}

std::vector<Layer> layersOf(Json map) {
    std::vector<Layer> layers;
    gatherLayers({map, {}}, layers);
    return layers;
}

std::vector<Chunk> chunksOf(Json map, const Layer& layer) {
    const Json json = layer.json;
    try {
        std::vector<Chunk> chunks;
        if (!json["chunks"]) chunks.push_back({{}, tilesOf(json, json["data"], json["width"] ? json : map)});
        std::size_t cells = 0;
        for (const Json chunk : json["chunks"]) {
            const Cell origin{static_cast<int>(bounded(chunk["x"])), static_cast<int>(bounded(chunk["y"]))};
            chunks.push_back({origin, tilesOf(json, chunk["data"], chunk)});
            if (cells += chunks.back().tiles.values().size(); cells > kChunkCellLimit)
                throw InputError(Code::TooLarge,
                                 fmt::format("its chunks are over the limit of {} cells", kChunkCellLimit));
        }
        return chunks;
    } catch (const InputError& error) {
        throw InputError(error.code, fmt::format("the layer {}: {}", listOf({layer.name()}), error.what()));
    }
}

}  // namespace castellan
