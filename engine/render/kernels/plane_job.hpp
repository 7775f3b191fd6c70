#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/planes.hpp"

namespace castellan {

/// Fraction bits of a place on the floor. The 12 bits above them hold any cell, with its sign.
inline constexpr int kPlaneBits = 20;

/// The bits of a place that are finer than a baked texel. The sixteen above them are a texel and its cell.
inline constexpr int kFineBits = kPlaneBits - Planes::kSideBits;

/// One coordinate of the place that each row shows. Rows that are hidden may wrap round harmlessly.
struct PlaneAxis {
    std::vector<std::uint32_t> atLeft;
    std::vector<std::uint32_t> perColumn;
    std::vector<std::uint32_t> perColumnLow;  ///< 16 more fraction bits, or a wide frame would drift by a texel.

    std::uint32_t at(int row, int column) const {
        const auto steps = static_cast<std::uint32_t>(column);
        return atLeft[row] + perColumn[row] * steps + (perColumnLow[row] * steps >> 16);
    }
};

/// A row of a plane is all at one depth. These are by row, from the edge of the frame toward the horizon.
struct PlaneRows {
    PlaneAxis x;
    PlaneAxis y;
    std::vector<std::int32_t> visibility;  ///< Those of Fog, scaled as CellLight::shadeAt takes them.
    std::vector<std::int32_t> bias;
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
        return std::clamp((((light & ~63) * visibility >> 16) + bias) >> 6, 0, kShadeCount - 1);
    }
};

/// The most rows that a kernel takes at once.
inline constexpr int kMostPlaneRows = 32;

/// The rows of the frame in which each column of a strip shows a plane.
struct PlaneOutline {
    std::array<std::int16_t, kStripWidth> first;
    std::array<std::int16_t, kStripWidth> end;
};

struct PlaneSide {
    const PlaneOutline* outline = nullptr;  ///< Null if there is no plane on this side of the horizon.
    int shift = 0;  ///< The entry of the PlaneRows that is at the edge of the frame. It is 0 on one side or both.
};

/// For a strip of columns: a ceiling, a floor, or both if they are mirror images in the horizon.
struct PlaneJob {
    ColourIndex* out = nullptr;  ///< Row 0 of the strip's first column.
    int pitch = 0;
    int height = 0;
    int left = 0;  ///< That column's place on the frame.
    int width = 0;
    PlaneSide ceiling;
    PlaneSide floor;
    int firstEntry = 0;  ///< The outlines lie within these.
    int endEntry = 0;
    /// Needed for those entries, for kMostPlaneRows before and after them, and no further than the frame's height.
    const PlaneRows* rows = nullptr;
    Fixed z;                       ///< At which it is lit,
    std::optional<int> evenLight;  ///< unless it is the same everywhere.
    const Planes* planes = nullptr;
    const Lights* lights = nullptr;
    const ImageView* textures = nullptr;
    const ShadeTable* shades = nullptr;

    /// From the sixteen bits of a place that hold its texel. Cells count round at 1024, and the one before the grid is
    /// taken for its first.
    Cell cellOf(std::uint16_t x, std::uint16_t y) const {
        const auto within = [](int cell, int count) { return cell < count ? cell : cell == 1023 ? 0 : count - 1; };
        return {within(x >> Planes::kSideBits, planes->ofCell.width()),
                within(y >> Planes::kSideBits, planes->ofCell.height())};
    }

    CellLight lightOf(Cell cell) const {
        return CellLight(evenLight ? *evenLight * kEveryCorner : lights->cornersAt(cell, z));
    }
};

}  // namespace castellan
