// Each limit of one file, at the limit and one past it.

#include "engine/core/rng.hpp"
#include "tests/limits/capped.hpp"

using namespace castellan;

namespace {

/// Enough to start, and too little for what is refused.
constexpr std::size_t kLittleMemory = 256;

std::string padded(std::string text, std::size_t bytes, char with = ' ') {
    text.resize(bytes, with);
    return text;
}

std::string gridOf(int width, int height) {
    return R"({"grid": [)" + listOf(height, '"' + std::string(width, '.') + '"') + "]}";
}

const std::string kTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 1\n";
const std::string kFace = "f 1//1 2//1 3//1\n";
const std::string kShowsModel = mapWith(R"("things": [{"mesh": "model.obj", "x": 2.5, "y": 1.5}])");

std::string modelOf(int triangles) {
    std::string text = kTriangle;
    for (int index = 0; index < triangles; ++index) text += kFace;
    return text;
}

}  // namespace

TEST_CASE_METHOD(Capped, "a map file may be 32 MiB") {
    checkDone(render(padded("[[0]]", 32 * kMebibyte)));
    mebibytes = kLittleMemory;
    checkRefused(render(padded("[[0]]", 32 * kMebibyte + 1)), "limit of 32 MiB");
}

TEST_CASE_METHOD(Capped, "a fault in a file of millions of lines is reported in little memory") {
    mebibytes = kLittleMemory;
    checkRefused(render(padded(R"(["?"])", 16 * kMebibyte, '\n')), "map.json:1:3: error");
}

TEST_CASE_METHOD(Capped, "a bracket left open before millions of blank lines is reported") {
    mebibytes = kLittleMemory;
    checkRefused(render(padded("[[0]", 32 * kMebibyte, '\n')), "map.json:1:5: error");
}

TEST_CASE_METHOD(Capped, "a grid may be 1024 x 1024") {
    checkDone(render(gridOf(1024, 1024)));
    mebibytes = kLittleMemory;
    checkRefused(render(gridOf(1025, 1)), "1024 x 1024");
    checkRefused(render(gridOf(1, 1025)), "1024 x 1024");
}

TEST_CASE_METHOD(Capped, "the largest grid, with random heights under the sky, is checked and drawn") {
    constexpr int kSide = 1024;
    Rng rng{18};
    std::string map = R"({"ceiling": "sky", "player": {"x": 0.5, "y": 0.5, "angle": 45}, "legend": {"x": {"exit": true},
        "a": {"floor-height": -0.25}, "b": {"floor-height": -0.5}, "c": {"floor-height": -1}, "T": {"wall": "rock", "top": 32},
        "r": {"ceiling": "wood", "ceiling-height": 3}}, "grid": [)";
    for (int y = 0; y < kSide; ++y) {
        // The first row is a level way to the exit, with drops all along it.
        std::string row = std::string(kSide - 1, '.') + 'x';
        for (int x = 0; y > 0 && x < kSide; ++x) row[x] = rng.chance(1, 200) ? 'T' : ".abcr"[rng.below(5)];
        map += '"' + row + "\",";
    }
    checkDone(render(map + "]}"));
    checkDone(run({"check", "map.json"}));
}

TEST_CASE_METHOD(Capped, "JSON may be nested 64 deep") {
    const auto nested = [](int depth) {
        return mapWith(R"("$schema": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
    };
    checkDone(render(nested(64)));
    mebibytes = kLittleMemory;
    checkRefused(render(nested(65)), "limit of 64");
    checkRefused(render(nested(10'000'000)), "limit of 64");
}

TEST_CASE_METHOD(Capped, "a map may have 100,000 things, in its grid and its list together") {
    const auto withListed = [](int count) {
        return R"({"grid": [)" + listOf(99, '"' + std::string(1000, '$') + '"') + R"(], "things": [)" +
               listOf(count, R"({"thing": "ammo", "x": 500, "y": 50})") + "]}";
    };
    checkDone(render(withListed(1000)));
    checkRefused(render(withListed(1001)), "100,000 things");
}

TEST_CASE_METHOD(Capped, "an image may be 8192 x 8192") {
    const auto withFloor = [&](int width, int height) {
        write("floor.tga", imageOf(width, height));
        return render(mapWith(R"("floor": "floor.tga")"));
    };
    checkDone(withFloor(8192, SANITIZED ? 1 : 8192));
    checkDone(withFloor(1, 8192));
    mebibytes = kLittleMemory;
    checkRefused(withFloor(8193, 8192), "8192 x 8192");
    checkRefused(withFloor(8192, 8193), "8192 x 8192");
}

TEST_CASE_METHOD(Capped, "an atlas may be 8192 x 8192") {
    const auto withFrames = [&](int count) {
        write("frame.tga", imageOf(4096, 4096));
        for (int index = 0; index < count; ++index) {
            std::filesystem::copy(path() / "frame.tga", path() / ("frame-" + std::to_string(index) + ".tga"),
                                  std::filesystem::copy_options::skip_existing);
        }
        return render(mapWith(R"("floor": {"frames": "frame-*.tga"})"));
    };
    if (!SANITIZED) checkDone(withFrames(4));
    mebibytes = kLittleMemory;
    checkRefused(withFrames(5), "8192 x 8192");
}

TEST_CASE_METHOD(Capped, "a model may be 64 MiB") {
    const auto ofSize = [&](std::size_t bytes) {
        std::string text = modelOf(1);
        while (text.size() < bytes) text += std::string(1023, '#') + '\n';
        write("model.obj", padded(text, bytes));
        return render(kShowsModel);
    };
    if (!SANITIZED) checkDone(ofSize(64 * kMebibyte));
    mebibytes = kLittleMemory;
    checkRefused(ofSize(64 * kMebibyte + 1), "limit of 64 MiB");
}

TEST_CASE_METHOD(Capped, "a model may have 500,000 triangles") {
    std::string model;
    for (int index = 0; index < 500'000 / 4; ++index) {
        const std::string x = std::to_string(index);
        for (const char* rest : {" 0 0\n", " 1 0\n", " 0 1\n"}) model += "v " + x + rest;
        model += "f -1//1 -2//1 -3//1\nf -2//1 -3//1 -1//1\nf -3//1 -1//1 -2//1\nf -1//1 -3//1 -2//1\n";
    }
    write("model.obj", kTriangle + model);
    if (!SANITIZED) checkDone(render(kShowsModel));
    mebibytes = kLittleMemory;
    write("model.obj", modelOf(500'001));
    checkRefused(render(kShowsModel), "500000 triangles");
}

TEST_CASE_METHOD(Capped, "a frame may be 7680 x 4320") {
    write("map.json", "[[0]]");
    const auto ofSize = [&](const std::string& size) {
        return run({"render", "map.json", "--out", "map.png", "--size", size});
    };
    checkDone(ofSize(SANITIZED ? "7680x2" : "7680x4320"));
    checkDone(ofSize("2x4320"));
    mebibytes = kLittleMemory;
    for (const char* size : {"7681x4320", "7680x4321", "4294967297x1"}) {
        const Ending ending = ofSize(size);
        INFO(ending.output);
        CHECK(ending.status > 0);
        CHECK(ending.output.find("7680") != std::string::npos);
    }
}
