#include "tools/artgen/relief/glyphs.hpp"

#include <algorithm>

#include "tools/artgen/relief/glyph_table.hpp"

namespace castellan::artgen::flat {
namespace {

using Dots = Grid<std::uint8_t>;

struct Accent {
    std::u32string_view accented;
    std::u32string_view letters;
    std::string_view rows;  ///< As over a letter five dots wide.
    bool below = false;
};

constexpr std::array<Accent, 7> kAccents{{
    {U"ÀÈÌÒÙàèìòù", U"AEIOUaeıou", ".# ..#"},
    {U"ÁÉÍÓÚÝáéíóúý", U"AEIOUYaeıouy", "...# ..#"},
    {U"ÂÊÎÔÛâêîôû", U"AEIOUaeıou", "..# .#.#"},
    {U"ÃÑÕãñõ", U"ANOano", ".##.# #..#"},
    {U"ÄËÏÖÜäëïöüÿ", U"AEIOUaeıouy", ".#.#"},
    {U"Åå", U"Aa", ".### .#.#"},
    {U"Çç", U"Cc", "..# .##", true},
}};

void stamp(Dots& dots, std::string_view rows, Pixel corner) {
    Pixel at = corner;
    for (const char mark : rows) {
        if (mark == '#') dots[at] = 1;
        at = mark == ' ' ? Pixel{corner.x, at.y + 1} : Pixel{at.x + 1, at.y};
    }
}

int widthOf(const Dots& dots) {
    int width = 0;
    forEachCell(rectOf(dots.size()), [&](Pixel at) { width = std::max(width, dots[at] * (at.x + 1)); });
    return width;
}

Shape nothing() {
    return Shape{[](Point) { return 1000.0F; }};
}

}  // namespace

Dots glyphDots(char32_t character) {
    for (const Accent& accent : kAccents) {
        const std::size_t index = accent.accented.find(character);
        if (index == std::u32string_view::npos) continue;
        Dots dots = glyphDots(accent.letters[index]);
        const int top = accent.below ? 9 : character >= U'à' ? 1 : 0;
        stamp(dots, accent.rows, {widthOf(dots) <= 3 ? -1 : 0, top});
        return dots;
    }
    Dots dots(kGlyphCell);
    for (const GlyphDrawing& drawing : kGlyphDrawings) {
        if (drawing.character == character) stamp(dots, drawing.rows, {0, drawing.top});
    }
    return dots;
}

Shape pennedGlyph(char32_t character) {
    const Dots dots = glyphDots(character);
    const auto inked = [&](Pixel at) { return dots.contains(at) && dots[at] != 0; };
    Shape ink = nothing();
    forEachCell(rectOf(kGlyphCell), [&](Pixel at) {
        if (!inked(at)) return;
        const Point corner{at.x * 2.0F, at.y * 2.0F};
        ink = std::move(ink) | shifted(box(0, 0, 3, inked(at + Pixel{0, 1}) ? 4 : 2), corner);
        for (const int side : {-1, 1}) {
            if (!inked(at + Pixel{side, 1}) || inked(at + Pixel{side, 0}) || inked(at + Pixel{0, 1})) continue;
            ink = std::move(ink) | shifted(polygon({{0, 1}, {3, 1}, {3 + 2.0F * side, 3}, {2.0F * side, 3}}), corner);
        }
    });
    return ink;
}

Shape smallText(std::u32string_view text) {
    Shape ink = nothing();
    float left = 0;
    for (const char32_t character : text) {
        const Dots dots = glyphDots(character);
        forEachCell(rectOf(kGlyphCell), [&](Pixel at) {
            if (dots[at] != 0) ink = std::move(ink) | box(left + at.x, at.y, left + at.x + 1, at.y + 1);
        });
        left += widthOf(dots) + 1;
    }
    return ink;
}

}  // namespace castellan::artgen::flat
