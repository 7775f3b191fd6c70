#pragma once

#include "tools/artgen/relief/relief.hpp"

namespace castellan::artgen::flat {

inline constexpr int kWallSide = 64;
inline constexpr Size kWallSize{kWallSide, kWallSide};
inline constexpr Point kMiddle{32, 32};

/// The stone that a point belongs to.
struct Block {
    int id = 0;
    float inset = 0;  ///< From the middle of the nearest joint.
    Point offset;     ///< From the block's centre.
};

/// A way of laying blocks that repeats with the wall.
using Bond = std::function<Block(Point)>;

/// Rows of these heights, each staggered by half a block. `jitter` moves the joints, in blocks.
Bond courses(std::vector<int> heights, int blocksPerRow, float jitter, Seed seed);

/// Irregular rounded stones.
Bond rubble(int across, int down, float rounding, Seed seed);

struct Masonry {
    Material stone;
    Material mortar;
    float joint = 0.7F;  ///< Half the mortar's width.
    float bevel = 1.6F;
    float roughness = 1;           ///< Depth of the chisel's facets.
    float chipping = 1;            ///< Raggedness of the edges.
    float variety = 0.16F;         ///< Of tone from one block to the next.
    std::vector<Material> strays;  ///< Other kinds of stone, each laid as one block in seven.
};

/// The faces of the blocks lie near height 0.
void layStones(Relief& wall, const Shape& area, const Bond& bond, const Masonry& masonry);

/// Wedge-shaped stones of this width round an opening, with joints that point at `centre`.
void frameWithStones(Relief& wall, const Shape& opening, Point centre, float width, Material stone);

/// Damp streaks, and dirt where the wall meets the floor and the ceiling.
void weather(Relief& wall, float strength);

/// Moss in the joints and hollows. `cover` runs from 0 to 1.
void growMoss(Relief& wall, const Shape& area, float cover, float feather);

}  // namespace castellan::artgen::flat
