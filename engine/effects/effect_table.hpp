#pragma once

#include <vector>

#include "engine/core/rect.hpp"
#include "engine/effects/effect.hpp"

namespace castellan {

/// An effect's texture is this wide and high, so that u and v are bytes and wrap by themselves.
inline constexpr int kEffectTextureSide = 256;
/// Pixels that one byte shuffle fills.
inline constexpr int kBlockPixels = 16;

/// From the high byte down: 0, shade, u, v. The low half is an offset into the texture.
using TableEntry = std::uint32_t;

/// An effect's (u, v) and shade for every pixel, column by column.
/// Pixels down a column often agree, so each run of them is stored, and later fetched, only once.
struct EffectTable {
    /// Entries after the last run, so that a kernel may load a whole vector anywhere.
    static constexpr int kSpareRuns = 64;

    Size size;
    int blocksPerColumn = 0;
    std::vector<TableEntry> runs;
    std::vector<int> columnStarts;           ///< Each column's first run, then the end of the last column.
    std::vector<std::uint16_t> blockStarts;  ///< The run that a block begins in, counted from its column's first.
    std::vector<std::uint8_t> picks;         ///< A pixel's run, counted from its block's first.
};

/// `shade` is that of the brightest pixels.
EffectTable makeEffectTable(Effect effect, Size size, int shade);

}  // namespace castellan
