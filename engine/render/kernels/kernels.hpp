#pragma once

#include "engine/render/kernels/column_job.hpp"
#include "engine/render/kernels/plane_job.hpp"
#include "engine/render/kernels/triangle_job.hpp"

namespace castellan {

/// The pixel loops. The vector set and the scalar set write the same bytes to the rows they are given.
struct Kernels {
    /// As drawColumn, for one column with no clear texels.
    void (*drawWall)(const ColumnJob& job);
    void (*drawUntexturedStrip)(UntexturedStripJob strip);
    /// Passes texels through a row of the shade table. It may read and write up to 63 bytes more.
    void (*shadeTexels)(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
    /// out[i] = texels[indices[i]], quickest where neighbouring indices are close.
    void (*pickTexels)(const ColourIndex* texels, const std::int16_t* indices, int count, ColourIndex* out);
    void (*drawColumn)(const ColumnJob& job);
    void (*drawPlanes)(const PlaneJob& job);
    void (*drawTriangle)(const TriangleJob& job);
    /// Copies the colours of those pixels that are greater than `behind`. The count is a whole number of blocks.
    void (*showProps)(const PropPixel* pixels, int count, PropPixel behind, ColourIndex* out);
};

/// With `simd`, for the best instruction set that this processor has.
Kernels chooseKernels(bool simd);

namespace scalar {

void drawUntexturedStrip(UntexturedStripJob strip);
void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
void pickTexels(const ColourIndex* texels, const std::int16_t* indices, int count, ColourIndex* out);
void drawColumn(const ColumnJob& job);
void drawPlanes(const PlaneJob& job);
void drawTriangle(const TriangleJob& job);
void showProps(const PropPixel* pixels, int count, PropPixel behind, ColourIndex* out);

}  // namespace scalar

void useVectorColumns(Kernels& kernels);
void useVectorPlanes(Kernels& kernels);
void useVectorTriangles(Kernels& kernels);

}  // namespace castellan
