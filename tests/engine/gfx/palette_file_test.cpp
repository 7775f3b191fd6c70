#include "engine/gfx/palette_file.hpp"

#include "engine/core/problem.hpp"
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

TEST_CASE("a palette reads the same in each format, however it was saved") {
    const ScratchFolder folder;
    for (const char* text : {
             "GIMP Palette\nName: Two\nColumns: 2\n#\n255 128   0 Orange\n 17\t34\t51\tDeep blue\n",
             "\xEF\xBB\xBFGIMP Palette\r\nChannels: RGBA\r\n255 128 0 255\r\n\r\n17 34 51 255",
             "JASC-PAL\r\n0100\r\n2\r\n255 128 0\r\n17 34 51\r\n",
             "JASC-PAL\r0100\r2\r255 128 0\r17 34 51\r",
             "ff8000\n112233",
             "\n#FF8000 \r\n#112233\r\n\r\n",
         }) {
        CAPTURE(text);
        CHECK(readPalette(folder.write("palette", text)) == paletteOf(std::vector{rgb(0xff8000), rgb(0x112233)}));
    }
}

TEST_CASE("a faulty palette is refused with the cause") {
    const ScratchFolder folder;
    const auto refusal = [&](const std::string& text) {
        return refusalOf([&] { readPalette(folder.write("palette", text)); });
    };
    CHECK(refusedAs(refusal("GIMP Palette\n0 0 0\n0 256 0\n"), "bad-file", "line 3"));
    CHECK(refusedAs(refusal("000000\r\n\r\n12345\r\n"), "bad-file", "line 3"));
    CHECK(refusedAs(refusal("JASC-PAL\n0100\n3\n0 0 0\n"), "bad-file", "count"));
    CHECK(refusedAs(refusal(""), "bad-file", "no colours"));
    CHECK(refusedAs(refusal({"RIFF\0\0", 6}), "bad-file", "UTF-8"));
    std::string many;
    for (int count = 0; count < 256; ++count) many += "000000\n";
    CHECK(refusal(many).empty());
    CHECK(refusedAs(refusal(many + "000000"), "too-large", "256"));
}

TEST_CASE("a palette may be a PNG, whose colours count once each, or an .act file") {
    const ScratchFolder folder;
    const std::vector<Rgb> colours{rgb(0x102030), rgb(0xfffefd)};
    RgbaImage strip({4, 2}, {colours[0], kOpaque});
    strip[{2, 0}] = {colours[1], kOpaque};
    strip[{3, 1}] = {rgb(0x00ff00), kClear};
    writePng(folder / "strip.png", strip);
    CHECK(readPalette(folder / "strip.png") == paletteOf(colours));

    const std::string table = std::string("\x10\x20\x30\xff\xfe\xfd").append(762, '\x07');
    CHECK(readPalette(folder.write("two.ACT", table + std::string("\0\2\xff\xff", 4))) == paletteOf(colours));
    CHECK(readPalette(folder.write("all.act", table)).colours[255] == rgb(0x070707));
    CHECK_THROWS_AS(readPalette(folder.write("cut.act", table.substr(1))), InputError);

    RgbaImage photograph({257, 1});
    for (int x = 0; x < 257; ++x) photograph[{x, 0}] = {rgb(x), kOpaque};
    writePng(folder / "photograph.png", photograph);
    CHECK_THROWS_WITH(readPalette(folder / "photograph.png"), Catch::Matchers::EndsWith("limit of 256 colours"));
}

}  // namespace castellan
