#pragma once

#include "engine/render/kernels/kernels.hpp"

namespace castellan {

namespace scalar {

void drawWallAndPlainDeck(const ColumnJob& job, PlainDeck deck);
void shadeTexels(const ColourIndex* texels, int count, const ColourIndex* shades, ColourIndex* out);
void drawColumn(const ColumnJob& job);
void drawDecks(const DeckJob& job);

}  // namespace scalar

void useVectorColumns(Kernels& kernels);
void useVectorDecks(Kernels& kernels);

}  // namespace castellan
