#pragma once

#include "engine/render/kernels/kernels.hpp"

namespace castellan {

namespace scalar {

void drawPlainStrip(PlainStripJob strip);
void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
void drawColumn(const ColumnJob& job);
void drawDecks(const DeckJob& job);
void drawTriangle(const TriangleJob& job);
void showProps(const PropPixel* pixels, int count, PropPixel behind, ColourIndex* out);

}  // namespace scalar

void useVectorColumns(Kernels& kernels);
void useVectorDecks(Kernels& kernels);
void useVectorTriangles(Kernels& kernels);

}  // namespace castellan
