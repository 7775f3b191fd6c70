#include "engine/gfx/palette_file.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    return {projectFile("data/palette.gpl"), "GIMP Palette\nName: Two\n# Dark first\n0 0 0 black\n255 255 255\n",
            "JASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n255 128 0\r\n", "000000\n#FF8000\n"};
}

void tryInput(const std::string& bytes) {
    readPalette(writeScratch("palette", bytes));
}

}  // namespace castellan::fuzz
