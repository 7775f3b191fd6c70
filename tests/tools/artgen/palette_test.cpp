#include <set>

#include "engine/core/system.hpp"
#include "engine/gfx/image_file.hpp"
#include "engine/gfx/shade_table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen {
namespace {

int packed(Rgb colour) {
    return colour.r << 16 | colour.g << 8 | colour.b;
}

std::set<int> paletteColours() {
    std::set<int> colours;
    for (const Rgb colour : gamePalette().colours) colours.insert(packed(colour));
    return colours;
}

TEST_CASE("the palette has 256 different colours, black and white among them") {
    const std::set<int> colours = paletteColours();
    CHECK(colours.size() == 256);
    CHECK(colours.contains(0x000000));
    CHECK(colours.contains(0xffffff));
}

TEST_CASE("the committed palette is the generator's") {
    const ScratchFolder folder;
    writePalette({folder.path()});
    CHECK(readFile(folder / "data/palette.gpl", kMebibyte) ==
          readFile(builtInFolder() / "data/palette.gpl", kMebibyte));
}

TEST_CASE("colours keep their hue in the dark") {
    const ShadeTable shades(gamePalette());
    const auto darkened = [&](Ramp ramp, int shade) {
        return gamePalette()[shades.row(shade)[nearestColour(gamePalette(), rampEntry(ramp, 0.6F))]];
    };
    for (int shade = kFullShade / 4; shade <= kFullShade; ++shade) {
        CAPTURE(shade);
        CHECK(darkened(Ramp::Red, shade).r > 2 * darkened(Ramp::Red, shade).g);
        CHECK(darkened(Ramp::Blue, shade).b > 2 * darkened(Ramp::Blue, shade).r);
        CHECK(darkened(Ramp::Green, shade).g > 2 * darkened(Ramp::Green, shade).r);
        CHECK(darkened(Ramp::Brass, shade).r > 2 * darkened(Ramp::Brass, shade).b);
    }
}

TEST_CASE("every built-in texture has a name of its own, and only palette colours") {
    std::vector<bool> allowed(1 << 24);
    for (const int colour : paletteColours()) allowed[colour] = true;
    std::set<Path> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(builtInFolder() / "textures")) {
        if (entry.path().extension() != ".png") continue;
        CAPTURE(entry.path());
        CHECK(names.insert(entry.path().stem()).second);
        const RgbaImage image = readImage(entry.path());
        int strays = 0;
        for (const Rgba pixel : image.values()) strays += pixel.alpha != kClear && !allowed[packed(pixel.colour)];
        CHECK(strays == 0);
    }
    CHECK(names.contains("brick"));
}

}  // namespace
}  // namespace castellan::artgen
