#pragma once

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/kernels/deck_job.hpp"

namespace castellan {

/// The pixel loops. The vector set and the scalar set write the same bytes to the rows they are given.
struct Kernels {
    /// Ceiling above `top` and floor from `bottom` down. It may spill between them: the wall comes afterwards.
    void (*fillColumn)(ColourIndex* column, int top, int bottom, int height, ColourIndex ceiling, ColourIndex floor);
    /// Passes texels through a row of the shade table. It may read and write up to 63 bytes more.
    void (*shadeTexels)(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
    void (*drawColumn)(const ColumnJob& job);
    /// Textured floor and ceiling. It may spill where the walls will be.
    void (*drawDecks)(const DeckJob& job);
};

/// With `simd`, for the best instruction set that this processor has.
Kernels chooseKernels(bool simd);

}  // namespace castellan
