
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

const std::string kMap = R"({"palette": "three.hex", "floor": "#00ff00", "ceiling": "#0000ff",
    "legend": {"#": {"wall": "#ff0000"}}, "grid": ["#####", "#@..X", "#####"]})";

}  // namespace

TEST_CASE("render draws a wall focal / depth pixels high, in the map's own colours") {
    const ScratchFolder folder;
    folder.write("three.hex", "ff0000\n00ff00\n0000ff\n");
    const std::string renderer = GENERATE("float", "FIXED", "split");
    const std::string way = GENERATE("--plain", "--simd=off");
    const Finished run = runCastellan({"render", folder.write("map.json", kMap), "--out", folder / "a.png", "--size",
                                       "81x61", "--fov", "90", "--pose", "3.5,1.5,-180", "--renderer", renderer, way});
    REQUIRE(run.status == 0);
    const RgbaImage image = readImage(folder / "a.png");
    REQUIRE(image.size() == Size{81, 61});
    // 40.5 / 2.5 = 16.2 pixels, centred on row 30.
    CHECK(image[{41, 21}].colour == rgb(0x0000ff));
    CHECK(image[{41, 22}].colour == rgb(0xff0000));
    CHECK(image[{41, 38}].colour == rgb(0xff0000));
    CHECK(image[{41, 39}].colour == rgb(0x00ff00));
}

}  // namespace castellan
