#include <set>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/font.hpp"
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"

namespace castellan::artgen {
namespace {

TEST_CASE("each font draws every letter of its alphabets, left-aligned and unlike the others") {
    const auto [name, cell] =
        GENERATE(table<std::string, Size>({{"font-small.png", {8, 11}}, {"font-large.png", {16, 22}}}));
    const RgbaImage font = readImage(builtInFolder() / "textures/interface" / name);
    REQUIRE(font.size() == Size{kFontGrid.width * cell.width, kFontGrid.height * cell.height});

    constexpr std::u32string_view kNotLetters = U"\u038B\u038D\u03A2Đ";  // Three are unassigned, and one is also Ð.
    const std::vector<std::vector<CodeRange>> alphabets{
        {{U'!', U'~'}, {U'¡', U'ſ'}, {U'Ș', U'ț'}},
        {{U'΄', U'ώ'}},
        {{U'Ѐ', U'џ'}, {U'Ґ', U'ґ'}},
        {{U'–', U'—'}, {U'‘', U'‚'}, {U'“', U'„'}, {U'…', U'…'}, {U'€', U'€'}}};
    for (const std::vector<CodeRange>& alphabet : alphabets) {
        std::set<std::string> seen;
        for (const CodeRange range : alphabet) {
            for (char32_t character = range.first; character <= range.last; ++character) {
                if (kNotLetters.find(character) != std::u32string_view::npos) continue;
                const Rect area = fontCell(fontSlot(character).value(), cell);
                std::string ink;
                bool touchesLeft = false;
                forEachCell(area, [&](Pixel at) {
                    ink += font[at].alpha == kClear ? '.' : '#';
                    touchesLeft |= at.x == area.x && ink.back() == '#';
                });
                INFO(name << " " << toUtf8(character));
                CHECK(touchesLeft);
                CHECK(seen.insert(ink).second);
            }
        }
    }
}

}  // namespace
}  // namespace castellan::artgen
