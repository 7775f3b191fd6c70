#include "game/hud/short_text.hpp"

#include "game/assets/built_in_art.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("a short text leaves off whole characters") {
    const std::string start(ShortText::kMostBytes - 2, 'a');
    CHECK(shortText("{}é", start).view() == start + "é");
    CHECK(shortText("{}€ and more", start).view() == start);
    CHECK(ShortText(start + "bcd").view() == start + "bc");
}

TEST_CASE("text that is too wide ends in dots") {
    const Font font(loadBuiltInAtlas("font-small", builtInPalette()).image());
    CHECK(fitted(font, "Übergang", font.width("Übergang")).view() == "Übergang");
    CHECK(fitted(font, "Übergang", font.width("Übe...") + 1).view() == "Übe...");
    CHECK(fitted(font, "Übergang", 0).view() == "...");
}
