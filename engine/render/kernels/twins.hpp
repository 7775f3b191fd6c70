#pragma once

#include "engine/render/kernels/kernels.hpp"

namespace castellan {

namespace scalar {

void drawUntexturedStrip(UntexturedStripJob strip);
void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
void drawColumn(const ColumnJob& job);
void drawPlanes(const PlaneJob& job);
void drawTriangle(const TriangleJob& job);
void showProps(const PropPixel* pixels, int count, PropPixel behind, ColourIndex* out);

}  // namespace scalar

void useVectorColumns(Kernels& kernels);
void useVectorPlanes(Kernels& kernels);
void useVectorTriangles(Kernels& kernels);

}  // namespace castellan
