#include "engine/gfx/palette_file.hpp"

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

}  // namespace castellan
