#include <set>

#include "engine/core/system.hpp"
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"

namespace castellan::artgen {
namespace {

TEST_CASE("each font draws every printable Latin-1 character, left-aligned and unlike any other") {
    const auto [name, cell] =
        GENERATE(table<std::string, Size>({{"font-small.png", {8, 11}}, {"font-large.png", {16, 22}}}));
    const RgbaImage font = readImage(builtInFolder() / "textures/interface" / name);
    REQUIRE(font.size() == Size{16 * cell.width, 14 * cell.height});

    std::set<std::string> seen;
    for (int code = 32; code < 256; ++code) {
        const Rect area{code % 16 * cell.width, (code / 16 - 2) * cell.height, cell.width, cell.height};
        std::string ink;
        bool touchesLeft = false;
        forEachCell(area, [&](Pixel at) {
            ink += font[at].alpha == kClear ? '.' : '#';
            touchesLeft |= at.x == area.x && ink.back() == '#';
        });
        INFO(name << " " << code);
        if (code == 32 || (code >= 127 && code <= 160)) {
            CHECK(ink.find('#') == std::string::npos);
        } else {
            CHECK(touchesLeft);
            CHECK(seen.insert(ink).second);
        }
    }
}

}  // namespace
}  // namespace castellan::artgen
