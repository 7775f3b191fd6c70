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

/// Those without rows look just like their letters.
constexpr std::array<Accent, 18> kAccents{{
    {U"ÀÈÌÒÙàèìòùЀЍѐѝ", U"AEIOUaeıouEИeи", ".# ..#"},
    {U"ÁÉÍÓÚÝáéíóúýĆćĹŃńŔŕŚśŹźЃЌѓќάέήόύώ", U"AEIOUYaeıouyCcLNnRrSsZzΓKгκαεηoυω", "...# ..#"},
    {U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴŜŝŴŵŶŷ", U"AEIOUaeıouCcGgHhJSsWwYy", "..# .#.#"},
    {U"ÃÑÕãñõĨĩŨũ", U"ANOanoIıUu", ".##.# #..#"},
    {U"ÄËÏÖÜäëïöüÿŸЁёЇїΪΫϊϋ", U"AEIOUaeıouyYEeIıIYιυ", ".#.#"},
    {U"ÅåŮů", U"AaUu", ".### .#.#"},
    {U"ĀāĒēĪīŌōŪū", U"AaEeIıOoUu", ".###"},
    {U"ĂăĔĕĞğĬĭŎŏŬŭЎўй", U"AaEeGgIıOoUuУyи", "#...# .###"},
    {U"ČčĎĚěŇňŘřŠšŤŽž", U"CcDEeNnRrSsTZz", ".#.# ..#"},
    {U"ĊċĖėĠġİŻż", U"CcEeGgIZz", "..#"},
    {U"ŐőŰű", U"OoUu", "..#.# .#.#"},
    {U"ΐΰ", U"ιυ", "..# #.#.#"},
    {U"ÇçŞşţ", U"CcSst", "..# .##", true},
    {U"ĢĶķĻŅņŖŗȘșț", U"GKkLNnRrSst", "..# .#", true},
    {U"ĄąĘęĮŲų", U"AaEeIUu", "...# ...##", true},
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧμνο΄\u0387", U"ABEZHIKMNOPTYXµvo´·", ""},
    {U"ЅІЈАВГЕКМНОПРСТФХаекорсухѕіјћ", U"SIJABΓEKMHOΠPCTΦXaeκopcyxsijħ", ""},
    {U"Đĸ‐‑‒―‚−", U"Ðκ--–—,–", ""},
}};

void stamp(Dots& dots, std::string_view rows, Pixel corner) {
    Pixel at = corner;
    for (const char mark : rows) {
        if (mark == '#') dots[at] = 1;
        at = mark == ' ' ? Pixel{corner.x, at.y + 1} : Pixel{at.x + 1, at.y};
    }
}

Rect inkOf(const Dots& dots) {
    Pixel least{kGlyphCell.width, kGlyphCell.height};
    Pixel end;
    forEachCell(rectOf(dots.size()), [&](Pixel at) {
        if (dots[at] == 0) return;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        end = {std::max(end.x, at.x + 1), std::max(end.y, at.y + 1)};
    });
    return {least.x, least.y, end.x - least.x, end.y - least.y};
}

/// The mark is centred, and a narrow letter moves right to make room for it.
Dots withAccent(const Dots& letter, const Accent& accent) {
    if (accent.rows.empty()) return letter;
    Dots mark(kGlyphCell);
    stamp(mark, accent.rows, {});
    const Rect letterInk = inkOf(letter);
    const int markLeft = (letterInk.width - 5) / 2 - (letterInk.width == 2 ? 1 : 0);
    const int room = std::max(0, -(markLeft + inkOf(mark).x));
    Dots dots(kGlyphCell);
    forEachCell(letterInk, [&](Pixel at) { dots[at + Pixel{room, 0}] = letter[at]; });
    stamp(dots, accent.rows, {markLeft + room, accent.below ? 9 : std::max(0, letterInk.y - 3)});
    return dots;
}

Shape nothing() {
    return Shape{[](Point) { return 1000.0F; }};
}

}  // namespace

Dots glyphDots(char32_t character) {
    for (const Accent& accent : kAccents) {
        const std::size_t index = accent.accented.find(character);
        if (index != std::u32string_view::npos) return withAccent(glyphDots(accent.letters[index]), accent);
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
        left += inkOf(dots).right() + 1;
    }
    return ink;
}

}  // namespace castellan::artgen::flat
