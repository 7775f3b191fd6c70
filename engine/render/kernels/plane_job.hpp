#pragma once

#include <vector>

#include "engine/render/light.hpp"
#include "engine/render/planes.hpp"

namespace castellan {

/// Fraction bits of a place on the floor. The 12 bits above them hold any cell, with its sign.
inline constexpr int kPlaneBits = 20;

/// A pair is lit as at the middle of each baked texel, and light is blended in 256ths of a cell.
inline constexpr int kHalfTexelOfLight = 256 / Planes::kSide / 2;

/// One coordinate of the place that each ceiling row shows. Rows hidden by walls may wrap round harmlessly.
struct PlaneAxis {
    std::vector<std::uint32_t> atLeft;
    std::vector<std::uint32_t> perColumn;
    std::vector<std::uint32_t> perColumnLow;  ///< 16 more fraction bits, or a wide frame would drift by a texel.

    std::uint32_t at(int row, int column) const {
        const auto steps = static_cast<std::uint32_t>(column);
        return atLeft[row] + perColumn[row] * steps + (perColumnLow[row] * steps >> 16);
    }
};

/// A row of the ceiling is all at one depth, as is its mirror image in the floor. These are by row, from the top.
struct PlaneRows {
    PlaneAxis x;
    PlaneAxis y;
    std::vector<std::int32_t> visibility;
    std::vector<std::int32_t> bias;
};

/// Floor and ceiling for a strip of columns.
struct PlaneJob {
    ColourIndex* out = nullptr;  ///< Row 0 of the strip's first column.
    int pitch = 0;
    int height = 0;
    int left = 0;  ///< That column's place on the frame.
    int width = 0;
    const int* wallTops = nullptr;
    const PlaneRows* rows = nullptr;
    const Planes* planes = nullptr;
    const Lights* lights = nullptr;
    const ImageView* textures = nullptr;
    const ShadeTable* shades = nullptr;
};

}  // namespace castellan
