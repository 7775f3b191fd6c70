#include <nlohmann/json.hpp>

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
    const Finished run = runCastellan({"render", folder.write("map.json", kMap), "--out", folder / "a.png", "--size",
                                       "81x61", "--fov", "90", "--pose", "3.5,1.5,-180", "--renderer", renderer});
    REQUIRE(run.status == 0);
    const RgbaImage image = readImage(folder / "a.png");
    REQUIRE(image.size() == Size{81, 61});
    // 40.5 / 2.5 = 16.2 pixels, centred on row 30.
    CHECK(image[{41, 21}].colour == rgb(0x0000ff));
    CHECK(image[{41, 22}].colour == rgb(0xff0000));
    CHECK(image[{41, 38}].colour == rgb(0xff0000));
    CHECK(image[{41, 39}].colour == rgb(0x00ff00));
}

TEST_CASE("a faulty call exits with 2 and faulty input with 1, each saying why") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", "[[1,1,1],[1,0,1],[1,1,1]]");
    const std::string out = folder / "a.png";
    const auto expect = [](int status, const std::string& part, const std::vector<std::string>& arguments) {
        const Finished run = runCastellan(arguments);
        INFO(run.err);
        CHECK(run.status == status);
        CHECK(mentions(run.err, part));
        CHECK(run.out.empty());
    };
    expect(2, "did you mean \"render\"", {"rendr", map});
    expect(2, "did you mean \"--size\"", {"render", map, "--out", out, "--szie=9x9"});
    expect(2, "--out", {"render", map});
    expect(2, "640x480", {"render", map, "--out", out, "--size", "0x9"});
    expect(2, "too-large", {"render", map, "--out", out, "--size", "7681x1"});
    expect(2, "10 to 170", {"render", map, "--out", out, "--fov", "nan"});
    expect(2, "\\u001b", {"render", map, "--out", out, "--renderer", "\x1b[2J"});
    expect(1, "outside the map", {"render", map, "--out", out, "--pose", "9,1,0"});
    expect(1, "cannot write", {"render", map, "--out", folder / "no/a.png"});
    expect(1, "none.json", {"render", folder / "none.json", "--out", out});
    expect(1, "poses:2:1: error", {"bench", map, "--poses", folder.write("poses", "1.5 1.5 0\n1.5 east\n")});
    CHECK_FALSE(std::filesystem::exists(out));
}

TEST_CASE("bench reads poses as people save them, and reports every stage") {
    const ScratchFolder folder;
    const std::string map = folder.write("map.json", R"(["####", "#@.X", "####"])");
    const std::string poses = folder.write("poses.txt",
                                           "\xEF\xBB\xBF"
                                           "1.5 1.5 0\r\n\r\n# north\r\n2.5, 1.5,\t270");
    const Finished run = runCastellan({"bench", map, "--poses", poses, "--size", "64x40", "--json", "--threads", "2"});
    REQUIRE(run.status == 0);
    const nlohmann::json reply = nlohmann::json::parse(run.out);
    CHECK(reply.at("poses") == 2);
    CHECK(reply.at("ms_per_frame").get<double>() > 0);
    const std::string table = runCastellan({"bench", map, "--size", "32x20"}).out;
    for (const char* word : {"cast", "walls", "floors", "sprites", "meshes"}) {
        CHECK(reply.at("stage_ms").contains(word));
        CHECK(mentions(table, word));
    }
    CHECK(mentions(table, "fixed scalar"));
}

}  // namespace castellan
