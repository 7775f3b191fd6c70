#pragma once

#include <vector>

#include "engine/render/kernels/column_job.hpp"

namespace castellan {

/// A picture that faces the viewer.
struct PictureJob {
    Canvas canvas;
    ColumnSet columns;
    const Outline* shown;
    ImageView image;
    std::array<int, kStripWidth> us;  ///< The column of it that each shows.
};

struct SpriteJob : PictureJob {
    Span down;
    const ColourIndex* shades;  ///< A row of the shade table.
};

/// The row of the sky's texture that each row of the frame shows, up to a whole number of vectors.
struct SkyRows {
    static constexpr int kRun = 16;

    std::vector<int> texels;
    std::vector<int> leastOfRun;
    std::vector<std::uint8_t> offsets;  ///< From that,
    int lastOffset = 0;                 ///< which none is past.
};

struct SkyJob : PictureJob {
    const SkyRows* rows;
};

}  // namespace castellan
