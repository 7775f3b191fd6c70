#pragma once

#include <array>
#include <vector>

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/planes.hpp"

namespace castellan {

/// Fraction bits of a place on the floor. The 12 bits above them hold any cell, with its sign.
inline constexpr int kPlaneBits = 20;

/// A pair is lit as at the middle of each baked texel, and light is blended in 256ths of a cell.
inline constexpr int kHalfTexelOfLight = 256 / Planes::kSide / 2;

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
    std::vector<std::int32_t> visibility;
    std::vector<std::int32_t> bias;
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
};

}  // namespace castellan
