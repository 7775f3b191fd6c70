// What a map adds up to, when each part of it is within its own limit.

#include "tests/limits/capped.hpp"

using namespace castellan;

namespace {

std::string legendOf(int count, const std::string& entry) {
    return mapWith(R"("legend": {)" + listOf(count, R"("{0}": )" + entry) + "}");
}

/// The names that listOf gives "{0}" + extension, all for the one file.
void writeMany(const Capped& folder, int count, const std::string& extension, const std::string& bytes) {
    const Path original = folder.write("original" + extension, bytes);
    for (int index = 0; index < count; ++index) {
        const Path link = folder / (std::to_string(1'000'010 + index).substr(1) + extension);
        std::filesystem::remove(link);
        std::filesystem::create_hard_link(original, link);
    }
}

std::string sheetOf(const std::string& image) {
    return R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": ")" + image + "\"}}";
}

}  // namespace

TEST_CASE_METHOD(Capped, "a legend may have 50,000 entries") {
    checkDone(render(legendOf(50'000, "{}")));
    checkRefused(render(legendOf(50'001, "{}")), "50000 legend entries");
}

TEST_CASE_METHOD(Capped, "a map may have 50,000 textures") {
    constexpr int kRoomForBuiltIn = 100;
    checkDone(render(legendOf(25'000 - kRoomForBuiltIn, R"({"wall": "#{0}"})")));
    checkRefused(render(legendOf(25'000, R"({"wall": "#{0}"})")), "50000 textures");
}

TEST_CASE_METHOD(Capped, "a map may have 50,000 frames, and 256 patterns") {
    writeMany(*this, 500, ".tga", imageOf(1, 1));
    const std::string ownSpeed = R"({"floor": {"frames": "0*.tga", "seconds": 1.{0}}})";
    if (!SANITIZED) checkDone(render(legendOf(100, ownSpeed)));
    checkRefused(render(legendOf(101, ownSpeed)), "50000 frames");
    checkDone(render(legendOf(1000, R"({"floor": {"frames": "0*.tga"}})")));

    checkDone(render(legendOf(256, R"({"floor": {"frames": "{0}*"}})")));
    checkRefused(render(legendOf(257, R"({"floor": {"frames": "{0}*"}})")), "256 patterns");
}

TEST_CASE_METHOD(Capped, "a map may include 256 files, and come to 40 MiB with them") {
    const auto including = [&](int count) {
        return render(mapWith(R"("include": [)" + listOf(count, R"("{0}.json")") + "]"));
    };
    writeMany(*this, 257, ".json", "{}");
    checkDone(including(256));
    checkRefused(including(257), "256 included files");

    writeMany(*this, 200, ".json", "{}" + std::string(13 * kMebibyte, ' '));
    if (!SANITIZED) checkDone(including(3));
    checkRefused(including(200), "40 MiB");
}

TEST_CASE_METHOD(Capped, "a text may be 2000 bytes, and a name 100") {
    const auto inherited = [&](const std::string& name, int titleBytes) {
        return render(mapWith(R"("definitions": {")" + name + R"(": {"like": "guard", "title": ")" +
                              std::string(titleBytes, 'x') + R"("}, "heir": {"like": ")" + name + "\"}}"));
    };
    checkDone(inherited(std::string(100, 'a'), 2000));
    checkRefused(inherited("a", 2001), "2000 bytes");
    checkRefused(inherited(std::string(101, 'a'), 1), "100 bytes");
}

TEST_CASE_METHOD(Capped, "thousands of large images are refused before any is decoded") {
    mebibytes = 256;
    writeMany(*this, 2000, ".tga", imageOf(8192, 8192));
    checkRefused(render(legendOf(2000, R"({"floor": "{0}.tga"})")), "limit of");
    checkRefused(render(mapWith(R"("floor": {"frames": "0*.tga"})")), "limit of");

    writeMany(*this, 2000, ".json", sheetOf("original.tga"));
    checkRefused(render(legendOf(2000, R"({"floor": "{0}.json"})")), "limit of");
}

TEST_CASE_METHOD(Capped, "thousands of large files that hold next to nothing are refused") {
    const std::string padding(8 * kMebibyte, '\n');
    writeMany(*this, 2000, ".tga", imageOf(1, 1) + padding);
    checkRefused(render(legendOf(2000, R"({"floor": "{0}.tga"})")), "limit of");
    if (SANITIZED) return;

    write("dot.tga", imageOf(1, 1));
    writeMany(*this, 2000, ".json", sheetOf("dot.tga") + padding);
    checkRefused(render(legendOf(2000, R"({"floor": "{0}.json"})")), "limit of");

    writeMany(*this, 2000, ".obj",
              "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n" + listOf(8000, std::string(999, '#') + "\n#"));
    checkRefused(render(legendOf(2000, R"({"mesh": "{0}.obj"})")), "limit of");
}

TEST_CASE_METHOD(Capped, "a Tiled map of many large tiles is refused") {
    if (SANITIZED) return;
    write("original.tga", imageOf(2048, 2048));
    std::string tiles = "1";
    std::string tilesets;
    for (int tile = 10; tile < 109; ++tile) {
        tiles += ',' + std::to_string(tile);
        tilesets += std::string(tile > 10 ? "," : "") + R"({"firstgid": )" + std::to_string(tile) +
                    R"(, "image": "original.tga", "tilewidth": 2048, "tileheight": 2048})";
    }
    write("map.tmj", R"({"tilewidth": 1, "tileheight": 1, "layers": [{"width": 10, "height": 10, "data": [)" + tiles +
                         R"(]}], "tilesets": [)" + tilesets + "]}");
    checkRefused(run({"import", "map.tmj", "--out", "out"}), "limit of");
}
