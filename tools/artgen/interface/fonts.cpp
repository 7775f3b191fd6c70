#include "engine/gfx/font.hpp"
#include "tools/artgen/interface/pictures.hpp"
#include "tools/artgen/relief/glyphs.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr Size kLargeCell{2 * kGlyphCell.width, 2 * kGlyphCell.height};

RgbaImage fontOf(Size cell, RgbaImage (*drawGlyph)(char32_t)) {
    RgbaImage font({kFontGrid.width * cell.width, kFontGrid.height * cell.height});
    for (const CodeRange range : kFontRanges) {
        for (char32_t character = range.first; character <= range.last; ++character) {
            const Rect area = fontCell(*fontSlot(character), cell);
            paste(font, drawGlyph(character), {area.x, area.y});
        }
    }
    return font;
}

RgbaImage smallGlyph(char32_t character) {
    const auto dots = glyphDots(character);
    RgbaImage glyph(kGlyphCell);
    forEachCell(rectOf(kGlyphCell), [&](Pixel at) {
        if (dots[at] != 0) glyph[at] = {rampEntry(Ramp::Grey, 1), kOpaque};
    });
    return glyph;
}

RgbaImage largeGlyph(char32_t character) {
    const Shape ink = pennedGlyph(character);
    const auto inked = [&](Pixel at) { return ink.distance({at.x + 0.5F, at.y + 0.5F}) < 0.1F; };
    RgbaImage glyph(kLargeCell);
    forEachCell(rectOf(kLargeCell), [&](Pixel at) {
        if (inked(at)) {
            const float edge = !inked(at - Pixel{0, 1})   ? 0.14F
                               : !inked(at - Pixel{1, 0}) ? 0.07F
                               : !inked(at + Pixel{1, 0}) ? -0.08F
                                                          : 0;
            glyph[at] = {rampEntry(Ramp::Brass, 0.94F - 0.017F * at.y + edge), kOpaque};
        } else if (inked(at - Pixel{1, 1}) || inked(at - Pixel{0, 1})) {
            glyph[at] = {rampEntry(Ramp::Brass, 0.1F), kOpaque};
        }
    });
    return glyph;
}

}  // namespace

RgbaImage smallFont() {
    return fontOf(kGlyphCell, smallGlyph);
}

RgbaImage largeFont() {
    return fontOf(kLargeCell, largeGlyph);
}

}  // namespace castellan::artgen::flat
