#pragma once

#include "engine/core/grid.hpp"
#include "engine/core/json.hpp"

namespace castellan {

/// A tile's number in the map, with the four bits above it that flip it. 0 is no tile.
using Gid = std::uint32_t;

inline constexpr Gid kFlippedHorizontally = 1U << 31, kFlippedVertically = 1U << 30, kFlippedDiagonally = 1U << 29;

constexpr Gid unflipped(Gid gid) {
    return gid & 0x0FFFFFFF;
}

/// 0 if it is out of range.
Gid gidOf(Json number);

struct Layer {
    Json json;
    Vec2<double> offset;  ///< In pixels on Tiled's screen, with those of the groups that it is in.
    bool tinted = false;

    std::string name() const { return std::string(json["name"].string()); }
    bool holdsTiles() const { return json["data"] || json["chunks"]; }
};

/// From the bottom up, with the layers of each group in its place.
std::vector<Layer> layersOf(Json map);

/// A rectangle of a tile layer. A map that is not infinite has one.
struct Chunk {
    Cell origin;
    Grid<Gid> tiles;
};

/// In any encoding and compression. Throws InputError.
std::vector<Chunk> chunksOf(Json map, const Layer& layer);

}  // namespace castellan
