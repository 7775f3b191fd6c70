#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/render/baked_pictures.hpp"
#include "engine/render/kernels/column_job.hpp"
#include "engine/render/light.hpp"
#include "engine/render/planes.hpp"

namespace castellan {

/// Fraction bits of a place on the floor. The 12 bits above them hold any cell, with its sign.
inline constexpr int kPlaneBits = 20;

/// The bits of a place that are finer than a baked texel. The sixteen above them are a texel and its cell.
inline constexpr int kFineBits = kPlaneBits - BakedPictures::kSideBits;

/// A row crosses its strip in time, which is counted in fractions of a column.
inline constexpr int kTimeBits = 9;
inline constexpr int kOneColumn = 1 << kTimeBits;
inline constexpr int kAfterTheStrip = INT16_MAX;
static_assert(kAfterTheStrip == kStripWidth * kOneColumn - 1);

/// A plane is drawn in blocks of this many rows, counted from the top of the frame.
inline constexpr int kBlockRows = 32;

/// One coordinate of the place that each row shows. Rows that are hidden may wrap round harmlessly.
struct PlaneAxis {
    std::vector<std::uint32_t> atLeft;
    std::vector<std::uint32_t> perColumn;
    std::vector<std::uint32_t> perColumnLow;  ///< 16 more fraction bits, or a wide frame would drift by a texel.
    std::vector<std::uint32_t> period;        ///< The time that it takes to cross a texel.
    std::vector<std::uint32_t> reach;         ///< How far it goes in a strip.

    std::uint32_t at(int row, int column) const {
        const auto steps = static_cast<std::uint32_t>(column);
        return atLeft[row] + perColumn[row] * steps + (perColumnLow[row] * steps >> 16);
    }
};

/// A row of a plane is all at one depth. These are by row of the frame.
struct PlaneRows {
    PlaneAxis x;
    PlaneAxis y;
    std::vector<std::int16_t> visibility;  ///< Those of Fog, scaled as CellLight::shadeAt takes them.
    std::vector<std::int16_t> bias;
};

/// The light across a cell, as lightWithin blends it at the middle of each baked texel. It is multiplied out, in 64ths,
/// so that all of it can be done in 16 bits.
struct CellLight {
    static constexpr int kVisibilityScale = 64;
    static constexpr int kBiasScale = 16;

    std::int16_t north;  ///< Along the north edge, at the westmost texel,
    std::int16_t east;   ///< and what each texel eastward adds.
    std::int16_t south;  ///< Twice what the south edge has more than that,
    std::int16_t twist;  ///< and what each texel eastward adds.

    explicit constexpr CellLight(CornerLights corners) {
        const auto corner = [corners](int index) { return lightAtCorner(corners, index); };
        const int eastward = corner(1) - corner(0);
        const int twisted = corner(3) - corner(2) - eastward;
        north = static_cast<std::int16_t>(corner(0) * 64 + (eastward >> 1));
        east = static_cast<std::int16_t>(eastward);
        south = static_cast<std::int16_t>((corner(2) - corner(0)) * 128 + twisted);
        twist = static_cast<std::int16_t>(2 * twisted);
    }

    constexpr int shadeAt(Pixel texel, int visibility, int bias) const {
        const int light = north + east * texel.x + ((south + twist * texel.x) * (texel.y * 512 + 256) >> 16);
        return std::min((((light & ~63) * visibility >> 16) + bias) >> 6, kShadeCount - 1);
    }
};

/// For a strip of columns: a floor, a ceiling or a roof.
struct PlaneJob {
    Canvas canvas;
    int left = 0;  ///< The strip's place on the frame.
    const Outline* outline = nullptr;
    int firstColumn = 0;  ///< The outline lies within these columns and rows.
    int endColumn = 0;
    RowRange bounds{};
    const PlaneRows* rows = nullptr;  ///< Right for those rows, and long enough for whole blocks.
    int PlanePair::*side = nullptr;
    int texture = kTextureOfCell;
    Fixed z;                       ///< At which it is lit,
    std::optional<int> evenLight;  ///< unless it is the same everywhere.
    const Planes* planes = nullptr;
    const BakedPictures* baked = nullptr;
    const Lights* lights = nullptr;
    const ImageView* textures = nullptr;
    const ShadeTable* shades = nullptr;

    /// The mean time from one texel to the next, in the farthest row of a block. None if texels are so narrow there
    /// that it is quicker to sample every column.
    std::optional<int> beatOf(int block) const {
        constexpr int kShortestBeat = kOneColumn * 5 / 4;
        const int farthest = side == &PlanePair::ceilingTexture ? std::min(block + kBlockRows, bounds.end) - 1
                                                                : std::max(block, bounds.first);
        const std::uint64_t x = rows->x.period[farthest];
        const std::uint64_t y = rows->y.period[farthest];
        const auto beat = static_cast<int>(std::min<std::uint64_t>(x * y / (x + y + 1), kAfterTheStrip));
        return beat >= kShortestBeat ? std::optional(beat) : std::nullopt;
    }

    int textureOf(Cell cell) const {
        return texture != kTextureOfCell ? texture : planes->all[planes->ofCell[cell]].*side;
    }

    /// From the sixteen bits of a place that hold its texel. Cells count round at 1024. The one before the grid is
    /// taken for its first, unless the grid is so large that it has that number too.
    Cell cellOf(std::uint16_t x, std::uint16_t y) const {
        const auto within = [](int cell, int count) { return cell < count ? cell : cell == 1023 ? 0 : count - 1; };
        return {within(x >> BakedPictures::kSideBits, planes->ofCell.width()),
                within(y >> BakedPictures::kSideBits, planes->ofCell.height())};
    }

    CellLight lightOf(Cell cell) const {
        return CellLight(evenLight ? *evenLight * kEveryCorner : lights->cornersAt(cell, z));
    }
};

}  // namespace castellan
