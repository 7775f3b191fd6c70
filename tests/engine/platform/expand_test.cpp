#include "engine/platform/expand.hpp"

#include "engine/core/rng.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("expanding gives each pixel its palette colour, column by column") {
    Rng rng{7};
    Palette palette;
    for (Rgb& colour : palette.colours) colour = rgb(rng.next());
    for (const Size size : {Size{1, 1}, Size{3, 7}, Size{33, 64}, Size{50, 131}}) {
        Framebuffer frame(size);
        forEachCell(rectOf(size), [&](Pixel at) { frame[at] = rng.below(kPaletteSize); });
        std::vector<Rgba> colours(static_cast<std::size_t>(size.width) * size.height);
        expandColumns(frame, palette, colours);

        int wrong = 0;
        forEachCell(rectOf(size), [&](Pixel at) {
            wrong += colours[at.x * size.height + at.y] != Rgba{palette[frame[at]], kOpaque};
        });
        CHECK(wrong == 0);
    }
}
