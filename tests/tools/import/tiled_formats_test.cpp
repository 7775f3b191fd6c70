#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "engine/core/file_system.hpp"
#include "engine/core/rng.hpp"
#include "tests/tools/import/tmx.hpp"

using namespace castellan;

namespace {

std::string toBase64(std::string_view bytes) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        std::uint32_t bits = 0;
        for (std::size_t j = i; j < i + 3; ++j) bits = bits << 8 | (j < bytes.size() ? bytes[j] & 0xFF : 0);
        for (std::size_t j = 0; j < 4; ++j) text += i + j > bytes.size() ? '=' : kDigits[bits >> (18 - 6 * j) & 63];
    }
    return text;
}

std::string packed(const std::string& bytes, const std::string& compression) {
    if (compression.empty()) return bytes;
    std::string out(bytes.size() + 100, '\0');
    if (compression == "zstd")
        return out.substr(0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = out.size();
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.substr(0, stream.total_out);
}

struct LayerFormat {
    bool isXml;
    std::string encoding;
    std::string compression;

    /// Of walls and floors, in reading order.
    std::string data(const std::string& cells) const {
        std::string text;
        for (const char cell : cells) {
            const char tile = cell == '#' ? 1 : 0;
            if (encoding == "base64") text += {tile, 0, 0, 0};
            if (encoding == "csv") text += (text.empty() ? "" : ",") + std::to_string(tile);
            if (encoding.empty()) text += tile != 0 ? R"(<tile gid="1"/>)" : "<tile/>";
        }
        if (encoding == "base64") text = toBase64(packed(text, compression));
        return isXml ? "\n  " + text + '\n' : encoding == "csv" ? '[' + text + ']' : '"' + text + '"';
    }

    std::string chunk(Rect area, const std::string& cells) const {
        return fmt::format(fmt::runtime(isXml ? R"(<chunk x="{}" y="{}" width="{}" height="{}">{}</chunk>)"
                                              : R"({{"x": {}, "y": {}, "width": {}, "height": {}, "data": {}}},)"),
                           area.x, area.y, area.width, area.height, data(cells));
    }

    Path write(const TmxFolder& folder, Size size, const std::string& content, bool infinite = false) const {
        if (isXml) {
            return folder.writeTmx(
                fmt::format(R"(<layer width="{}" height="{}"><data encoding="{}" compression="{}">{}</data></layer>)",
                            size.width, size.height, encoding, compression, content));
        }
        return folder.write("map.tmj",
                            fmt::format(R"({{"tilesets": [{{"firstgid": 1, "source": "set.tsx"}}], "layers": [
            {{"width": {}, "height": {}, "encoding": "{}", "compression": "{}", {}}}]}})",
                                        size.width, size.height, encoding, compression,
                                        infinite ? R"("chunks": [)" + content + ']' : R"("data": )" + content));
    }
};

}  // namespace

TEST_CASE_METHOD(TmxFolder, "every encoding of a layer gives the same walls, in either syntax, whole or in chunks") {
    const bool isXml = GENERATE(true, false);
    const auto [encoding, compression] = GENERATE(table<std::string, std::string>(
        {{"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}}));
    const LayerFormat format{isXml, encoding, compression};
    if (!isXml && encoding.empty()) return;
    CAPTURE(isXml, format.encoding, format.compression);
    Rng rng{7};
    for (int round = 0; round < 4; ++round) {
        Strings plan(5 + round, std::string(11 - round, '#'));
        const Size size{11 - round, 5 + round};
        forEachCell(grown(rectOf(size), -1), [&](Cell cell) { plan[cell.y][cell.x] = rng.chance(1, 3) ? '#' : '.'; });
        const auto cellsOf = [&](Rect area) {
            std::string cells;
            forEachCell(area, [&](Cell cell) { cells += rectOf(size).contains(cell) ? plan[cell.y][cell.x] : '.'; });
            return cells;
        };
        CHECK(planOf(levelFrom(format.write(*this, size, format.data(cellsOf(rectOf(size)))))) == plan);

        std::string chunks;
        forEachCell({-1, -1, 4, 4}, [&](Cell at) {
            chunks += format.chunk({4 * at.x - 8, 4 * at.y, 4, 4}, cellsOf({4 * at.x + 1, 4 * at.y + 2, 4, 4}));
        });
        CHECK(planOf(levelFrom(format.write(*this, {1, 1}, chunks, true))) == plan);
        CHECK(notes(import, "(-9, -2) became (0, 0)"));
    }
    for (const int cells : {8, 10, 90'000})
        checkRefused(format.write(*this, {3, 3}, format.data(std::string(cells, '#'))), " tiles");
}

TEST_CASE_METHOD(TmxFolder, "a tile is flipped as Tiled shows it: diagonally first") {
    const auto [gid, x, y] = GENERATE(table<std::uint32_t, int, int>({{2, 18, 0},
                                                                      {0x80000002, 29, 0},
                                                                      {0x40000002, 18, 15},
                                                                      {0x20000002, 16, 2},
                                                                      {0xA0000002, 16, 13},
                                                                      {0x10000002, 18, 0}}));
    const Level level = levelFrom(writeTmx(
        fmt::format(R"(<layer width="3" height="3"><data encoding="csv">{},1,1,1,0,1,1,1,1</data></layer>)", gid)));
    CHECK(imageOf(level, level.typeAt({0, 0}).faces[1])[{2, 0}].colour == texel(x, y));
}

TEST_CASE_METHOD(TmxFolder, "a tileset's transparent colour is clear, and every file that is read is an input") {
    write("set.tsj", R"({"image": "sheet.png", "tilewidth": 16, "tileheight": 16, "transparentcolor": "#000101"})");
    const int gid = GENERATE(1, 9);
    const Level level = levelFrom(writeTmx(R"(<tileset firstgid="9" source="SET.tsj"/>)" + room() +
                                           objects(fmt::format(R"(<object gid="{}" x="16" y="32"/>)", gid))));
    const RgbaImage sprite = imageOf(level, level.definitions[level.things.at(0).definition].appearance.sprite);
    CHECK(sprite[{1, 1}].alpha == 0);
    CHECK(notes(import, "the clear parts of wall tiles"));
    CHECK(sprite[{1, 2}] == Rgba{texel(1, 2), 255});
    for (const char* file : {"map.tmx", "set.tsx", "set.tsj", "sheet.png"}) {
        const auto isIt = [&](const Path& input) { return isSameFile(input, *this / file); };
        CHECK(std::ranges::count_if(import.inputs, isIt) == 1);
    }
}

TEST_CASE_METHOD(TmxFolder, "tiles may be animated, or have images of their own, even embedded") {
    writeTileset(fmt::format(R"(
        <tile id="0"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="200"/></animation></tile>
        <tile id="1" x="5" y="6" width="3" height="2"><image format="png"><data encoding="base64">{}</data></image></tile>)",
                             toBase64(readFile(*this / "sheet.png", kMebibyte))));
    const Level level = levelFrom(writeTmx(layer("a", {"121", "101", "111"})));
    const TextureSource& animated = level.textures[level.typeAt({0, 0}).faces[1]];
    CHECK(animated.microsecondsPerFrame == 100'000);
    Strings frames;
    for (const std::string& file : animated.files) frames.push_back(Path(file).stem().string());
    CHECK(frames == Strings{"3", "4", "4"});
    const RgbaImage own = imageOf(level, level.typeAt({1, 0}).faces[1]);
    CHECK(own.size() == Size{3, 2});
    CHECK(own[{0, 0}].colour == texel(5, 6));
}

TEST_CASE_METHOD(TmxFolder, "bad or huge XML is refused, with the reason") {
    checkRefused(write("a.tmx", "<map>\n <layer>\n</map>"), "line 3");
    checkRefused(write("a.tmx", "<map>\n <layer width='wide'/></map>"),
                 R"(line 2, column 3: "width" should be a number)");
    checkRefused(write("a.svg", "<?xml version='1.0'?><svg/>"), "not Tiled's");
    checkRefused(*this / "set.tsx", "name a map that uses it");
    checkRefused(writeTmx(R"(<layer width="1" height="1"><data encoding="csv">x</data></layer>)"), "tile 1 is \"x\"");
    checkRefused(writeTmx(R"(<layer width="1" height="1"><data encoding="base64" compression="lz4"/></layer>)"), "lz4");
    const LayerFormat csv{true, "csv", ""};
    checkRefused(
        csv.write(*this, {}, csv.chunk({-2'000'000'000, 0, 1, 1}, "#") + csv.chunk({2'000'000'000, 0, 1, 1}, "#")),
        "1024");
    std::string different = "1";
    for (int tile = 2; tile <= 150 * 150; ++tile) different += ',' + std::to_string(tile);
    checkRefused(csv.write(*this, {150, 150}, different), "20000 different tiles");
    std::string groups;
    for (int i = 0; i < 20'000; ++i) groups += i < 10'000 ? "<group>" : "</group>";
    checkRefused(writeTmx(groups), "limit of");
}
