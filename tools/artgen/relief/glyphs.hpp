#pragma once

#include <string_view>

#include "engine/core/grid.hpp"
#include "tools/artgen/relief/shape.hpp"

namespace castellan::artgen::flat {

/// Two rows for accents, seven for capitals and two for descenders.
inline constexpr Size kGlyphCell{8, 11};

/// The dots of a character, left-aligned in a cell: 1 where there is ink.
Grid<std::uint8_t> glyphDots(char32_t character);

/// The glyph at twice the size, its dots joined by a broad pen.
Shape pennedGlyph(char32_t character);

/// A line of glyphs, one pixel to a dot.
Shape smallText(std::u32string_view text);

}  // namespace castellan::artgen::flat
