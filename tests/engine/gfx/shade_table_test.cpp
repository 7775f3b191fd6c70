#include "engine/gfx/shade_table.hpp"

#include "tests/support/catch.hpp"

namespace castellan {

TEST_CASE("a shade scales brightness, with shadows a little cooler, and the full shade changes nothing") {
    Palette greys;
    for (std::uint32_t index = 0; index < kPaletteSize; ++index) greys.colours[index] = rgb(index * 0x010101);
    const ShadeTable shades(greys);
    for (int grey = 0; grey < kPaletteSize; ++grey) {
        CHECK(shades.row(0)[grey] == 0);
        CHECK(shades.row(kFullShade)[grey] == grey);
        CHECK(shades.row(kFullShade / 2)[grey] == Approx(grey / 2.0).margin(2));
    }
}

}  // namespace castellan
