#include "engine/gfx/font.hpp"

#include <set>
#include <string>

#include "engine/core/grid.hpp"
#include "engine/core/rng.hpp"
#include "engine/gfx/draw.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

constexpr ColourIndex kInk = 7;

/// Cells are 8 by 10. Each glyph is a solid block 4 wide, but 'i' is 1, '?' is 2, 'é' and 'ж' are 6, and a space is
/// empty.
Font blockFont() {
    IndexedImage grid({kFontGrid.width * 8, kFontGrid.height * 10}, kInk);
    forEachCell(rectOf(grid.size()), [&](Pixel at) {
        const auto is = [&](char32_t character) { return fontCell(*fontSlot(character), {8, 10}).contains(at); };
        const int width = is(U' ') ? 0 : is(U'i') ? 1 : is(U'?') ? 2 : is(U'é') || is(U'ж') ? 6 : 4;
        if (at.x % 8 >= width) grid.makeClear(at);
    });
    return Font(grid.view());
}

std::string wrapped(std::string_view text, int width) {
    const Font font = blockFont();
    std::string lines;
    while (!text.empty()) lines += std::string(takeLine(font, text, width)) + "|";
    return lines;
}

}  // namespace

TEST_CASE("text is as wide as its glyphs, with a pixel between them") {
    const Font font = blockFont();
    CHECK(font.width("") == 0);
    CHECK(font.width("ai") == 4 + 1 + 1);
    CHECK(font.width("é") == 6);
    CHECK(font.width("ж…") == 6 + 1 + 4);
    CHECK(font.width("a\u200D\uFE0F") == 4);
    CHECK(font.width("\U0010FFFD") == font.width("?"));
}

TEST_CASE("lines break at spaces, at newlines, and inside a word only when it cannot fit") {
    constexpr int kFiveLetters = 24;
    CHECK(wrapped("aa bb cc", kFiveLetters) == "aa bb|cc|");
    CHECK(wrapped("aaaaa  bb", kFiveLetters) == "aaaaa|bb|");
    CHECK(wrapped("aaaaaaa", kFiveLetters) == "aaaaa|aa|");
    CHECK(wrapped("a\r\n\r\nb", kFiveLetters) == "a||b|");
    CHECK(wrapped("éé", 0) == "é|é|");
}

TEST_CASE("text without spaces breaks between characters, but keeps its punctuation beside them") {
    constexpr int kThreeWide = 29;
    CHECK(wrapped("地下牢の鍵", kThreeWide) == "地下牢|の鍵|");
    CHECK(wrapped("a 地下牢", kThreeWide) == "a 地下|牢|");
    CHECK(wrapped("地下牢。鍵", kThreeWide) == "地下|牢。鍵|");
    CHECK(wrapped("地下「鍵」", kThreeWide) == "地下|「鍵」|");
}

TEST_CASE("a character that the font lacks is drawn from Unifont, within its advance") {
    const int scale = GENERATE(1, 2, 3, 5);
    const auto inkOf = [scale](std::string_view text) {
        Framebuffer frame({100, 80});
        fillRect(frame, rectOf(frame.size()), 0);
        drawText(frame, blockFont(), text, {10, 10}, {.scale = scale});
        std::set<int> rows;
        forEachCell(rectOf(frame.size()), [&](Pixel at) {
            if (frame[at] == 0) return;
            REQUIRE(frame[at] == kInk);
            REQUIRE(Rect{10, 10 - scale, 10 * scale, 12 * scale}.contains(at));
            rows.insert(at.y);
        });
        return rows;
    };
    // The numerals one, two and three are that many strokes.
    for (int strokes = 1; const char* numeral : {"一", "二", "三"}) {
        const std::set<int> rows = inkOf(numeral);
        CHECK(std::ranges::count_if(rows, [&](int row) { return !rows.contains(row - 1); }) == strokes++);
    }
    CHECK(inkOf("😀").size() > 5);
}

TEST_CASE("wrapping loses no letter, and no line is too wide") {
    const Font font = blockFont();
    Rng rng{1};
    for (int round = 0; round < 200; ++round) {
        std::string text;
        for (int i = 0; i < 40; ++i) text += "aaii  \n"[rng.below(7)];
        const int width = rng.between(4, 60);
        std::string kept;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = takeLine(font, rest, width);
            REQUIRE(font.width(line) <= width);
            kept += line;
        }
        for (std::string* letters : {&text, &kept}) std::erase_if(*letters, [](char c) { return c <= ' '; });
        REQUIRE(kept == text);
    }
}

TEST_CASE("text is scaled, aligned, tinted and shadowed") {
    Framebuffer frame({40, 30});
    fillRect(frame, rectOf(frame.size()), 0);
    CHECK(drawText(frame, blockFont(), "a", {20, 2}, {.scale = 2, .colour = 5, .shadow = 9, .align = Align::Right}) ==
          8);
    forEachCell(rectOf(frame.size()), [&](Pixel at) {
        REQUIRE(frame[at] == (Rect{12, 2, 8, 20}.contains(at) ? 5 : Rect{14, 4, 8, 20}.contains(at) ? 9 : 0));
    });
    drawText(frame, blockFont(), "a", {-3, -9}, {});
    CHECK(frame[{0, 0}] == kInk);
    CHECK(frame[{1, 0}] == 0);
}

TEST_CASE("the interface takes the largest whole scale at which 320 by 200 fits") {
    CHECK(interfaceScale({100, 100}) == 1);
    CHECK(interfaceScale({640, 480}) == 2);
    CHECK(interfaceScale({1920, 1080}) == 5);
    CHECK(interfaceScale({1080, 1920}) == 3);
}
