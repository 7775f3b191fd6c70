#include "engine/gfx/image_file.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/input_error.hpp"

namespace castellan {
namespace {

/// One red pixel, if it is not compressed.
std::string bmpOf(std::uint32_t compression, std::uint32_t bitsPerPixel) {
    std::string bytes = "BM";
    for (const std::uint32_t field :
         {58U, 0U, 54U, 40U, 1U, 1U, 1 | bitsPerPixel << 16, compression, 4U, 0U, 0U, 0U, 0U, 0xff0000U}) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(field >> shift);
    }
    return bytes;
}

}  // namespace

TEST_CASE("a BMP that the decoder lacks is refused with its reason, and the mend") {
    const auto refusal = [](const std::string& bytes) { return refusalOf([&] { decodeImage(bytes, "a.bmp"); }); };
    CHECK(decodeImage(bmpOf(0, 24), "a.bmp").values()[0].colour == rgb(0xff0000));
    CHECK(refusedAs(refusal(bmpOf(1, 8)), "bad-file", "RLE\"; save it as PNG"));
    CHECK(refusedAs(refusal(bmpOf(5, 24)), "bad-file", "JPEG/PNG"));
    CHECK(refusedAs(refusal(bmpOf(0, 64)), "bad-file", "kind of BMP"));
    CHECK(refusedAs(refusal("a letter"), "bad-file", "not a whole"));
}

}  // namespace castellan
