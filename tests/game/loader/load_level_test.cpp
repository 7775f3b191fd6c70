#include "game/loader/load_level.hpp"

#include <algorithm>

#include "engine/gfx/image_file.hpp"
#include "game/assets/built_in_art.hpp"
#include "game/content/built_in.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {
namespace {

constexpr Rgb kRed = rgb(0xff0000);
constexpr Rgb kBlue = rgb(0x0000ff);
constexpr Rgb kDarkRed = rgb(0xb00000);

struct MapFolder : ScratchFolder {
    MapFolder() { write("colours.hex", "000000\nff0000\n0000ff\nb00000\n"); }

    void paint(std::string_view name, Rgb colour, Size size = {2, 2}) const {
        writePng(*this / name, RgbaImage(size, {colour, kOpaque}));
    }
    /// Cell (0, 1) is `w`, whose entry is on line 2.
    LoadedLevel load(const std::string& entry, const LevelAssets* earlier = nullptr) const {
        const std::string start = R"({"palette": "colours.hex", "grid": ["####", "w@.X", "####"], "legend": {"w":)";
        return loadLevel(write("map.json", start + "\n" + entry + "}}"), {earlier});
    }
};

const Texture& wallOf(const LoadedLevel& loaded, Face face = Face::East) {
    REQUIRE(loaded.assets);
    return loaded.assets->textures[loaded.draft->typeAt({0, 1}).faces[indexOf(face)]];
}

Rgb colourOf(const LoadedLevel& loaded, Microseconds time = 0, Face face = Face::East) {
    return loaded.assets->palette[wallOf(loaded, face).frameAt(time)[{0, 0}]];
}

bool watches(const LoadedLevel& loaded, const Path& file) {
    return std::any_of(loaded.files.begin(), loaded.files.end(),
                       [&](const FileStamp& each) { return each.path == file; });
}

/// The codes of the problems on line 2.
std::string entryProblems(const LoadedLevel& loaded) {
    std::string codes;
    for (const Problem& problem : loaded.problems) {
        if (problem.place.line == 2) codes += nameOf(problem.code);
    }
    return codes;
}

}  // namespace

TEST_CASE("frames play in natural order, in the map's palette, and darker on dim faces") {
    const MapFolder folder;
    folder.paint("f2.png", rgb(0xf00808));
    folder.paint("f10.png", kBlue);
    const LoadedLevel loaded = folder.load(R"({"wall": {"frames": "f*.png", "seconds": 0.5}})");
    REQUIRE(loaded.level);
    CHECK(colourOf(loaded, kSecond / 2 - 1) == kRed);
    CHECK(colourOf(loaded, kSecond / 2) == kBlue);
    CHECK(colourOf(loaded, kSecond, Face::North) == kDarkRed);
    for (const char* name : {"map.json", "colours.hex", "f2.png", "f10.png"}) CHECK(watches(loaded, folder / name));

    FileWatcher watcher(loaded.files);
    folder.paint("f3.png", kBlue);
    CHECK_FALSE(watcher.changed({}));
    CHECK(watcher.changed(FileWatcher::Clock::time_point{} + FileWatcher::kInterval));
}

TEST_CASE("a faulty texture is one located error, and a placeholder in the draft") {
    const MapFolder folder;
    folder.write("broken.png", "not an image");
    folder.paint("sheet.png", kRed);
    folder.write("sheet.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})");
    folder.write("lonely.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})");
    for (const auto& [texture, code] : {std::pair{"broken.png", "bad-file"},
                                        {"gone.png", "missing-file"},
                                        {"lonely.json", "missing-file"},
                                        {"sheet.json#walk", "unknown-name"}}) {
        const LoadedLevel loaded = folder.load(R"({"wall": ")" + std::string(texture) + "\"}");
        CHECK_FALSE(loaded.level);
        CHECK(entryProblems(loaded) == code);
        CHECK(wallOf(loaded).frameAt(0).width > 0);
    }
    CHECK(watches(folder.load(R"({"wall": "lonely.json"})"), folder / "lonely.png"));
}

TEST_CASE("a later load decodes only what has changed") {
    const MapFolder folder;
    folder.paint("a.png", kRed);
    const std::string entry = R"({"wall": "a.png"})";
    const LoadedLevel first = folder.load(entry);
    const LoadedLevel same = folder.load(entry, first.assets.get());
    CHECK(wallOf(same).atlas() == wallOf(first).atlas());
    CHECK(watches(same, folder / "a.png"));

    folder.paint("a.png", kBlue, {40, 40});
    const LoadedLevel repainted = folder.load(entry, same.assets.get());
    CHECK(colourOf(repainted) == kBlue);
    folder.write("colours.hex", "0000ff\n000000\nff0000\n");
    CHECK(colourOf(folder.load(entry, repainted.assets.get())) == kBlue);
}

TEST_CASE("a saved level opens without its files, with warnings") {
    const MapFolder folder;
    folder.paint("a.png", kRed);
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const LoadedLevel loaded = folder.load(R"({"floor": "a.png", "mesh": "a.obj"})");
    REQUIRE(loaded.level);
    std::filesystem::remove(folder / "colours.hex");
    std::filesystem::remove(folder / "a.obj");
    folder.write("a.png", "broken");
    const LoadedLevel opened = loadEmbeddedLevel(loaded.level->texts);
    REQUIRE(opened.level);
    CHECK(entryProblems(opened) == "missing-texturemissing-texture");
    CHECK(opened.assets->palette == builtInPalette());
    CHECK(opened.assets->meshes[opened.level->things.front().definition]->triangleCount() == 12);
}

TEST_CASE("a model's missing texture is a warning, and a broken model an error") {
    const MapFolder folder;
    folder.write("a.mtl", "newmtl skin\nKd 0 0 1\nmap_Kd skin.png\n");
    folder.write("a.obj", "mtllib a.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const LoadedLevel bare = folder.load(R"({"mesh": "a.obj"})");
    CHECK(bare.level);
    CHECK(entryProblems(bare) == "missing-texture");
    CHECK(watches(bare, folder / "a.mtl"));
    CHECK(watches(bare, folder / "skin.png"));
    CHECK(entryProblems(folder.load(R"({"mesh": "a.obj"})", bare.assets.get())) == "missing-texture");
    CHECK(entryProblems(folder.load(R"({"mesh": "a.obj", "texture": "brick"})")).empty());
    folder.paint("skin.png", kRed);
    CHECK(entryProblems(folder.load(R"({"mesh": "a.obj"})", bare.assets.get())).empty());
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 7\n");
    CHECK(entryProblems(folder.load(R"({"mesh": "a.obj"})")) == "bad-file");
}

TEST_CASE("a binary glTF file's own image is its texture") {
    const MapFolder folder;
    folder.paint("skin.png", kBlue);
    const std::string image = readFile(folder / "skin.png", kMebibyte);
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    std::string buffer = std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners) + image;
    buffer.resize(512);
    std::string json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
        "images": [{"bufferView": 1, "mimeType": "image/png"}], "buffers": [{"byteLength": 512}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 476}]})";
    json.resize(1024, ' ');
    const auto word = [](int value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8), 0, 0};
    };
    folder.write("a.glb",
                 "glTF" + word(2) + word(1564) + word(1024) + "JSON" + json + word(512) + "BIN" + '\0' + buffer);
    const LoadedLevel loaded = folder.load(R"({"mesh": "a.glb"})");
    REQUIRE(loaded.level);
    const Mesh& mesh = *loaded.assets->meshes[loaded.level->things.front().definition];
    CHECK(loaded.assets->palette[mesh.parts.front().texture->frame(0)[{1, 1}]] == kBlue);
}

TEST_CASE("images that are too much together are refused from their headers") {
    const MapFolder folder;
    folder.paint("small.png", kRed);
    std::string header = readFile(folder / "small.png", kMebibyte);
    header.replace(16, 8, {"\0\0\x20\0\0\0\x20\0", 8});
    std::string entry = R"({"wall": "brick"})";
    for (const std::string name : {"1", "2", "3", "4", "5"}) {
        folder.write(name + ".png", header);
        entry.append(",\"").append(name).append(R"(": {"wall": ")").append(name).append(".png\"}");
    }
    const LoadedLevel loaded =
        loadLevel(folder / "map.json", R"({"grid": ["12345", "w@..X"], "legend": {"w":)" + ("\n" + entry) + "}}");
    CHECK(entryProblems(loaded) == "too-large");
}

TEST_CASE("an effect follows its animated texture, and is darker on dim faces") {
    const MapFolder folder;
    folder.paint("1.png", kRed);
    folder.paint("2.png", kBlue);
    const LoadedLevel loaded = folder.load(R"({"wall": {"effect": "kaleidoscope", "texture": {"frames": "?.png"}}})");
    CHECK(colourOf(loaded) == kRed);
    CHECK(colourOf(loaded, kUsualFrameDuration) == kBlue);
    CHECK(colourOf(loaded, 0, Face::South) == kDarkRed);
}

TEST_CASE("the layout's findings point at their cells, and do not stop the level loading") {
    const LoadedLevel loaded = loadLevel("unsaved.json", "[\"#####\",\n \"#@G.X\",\n \"#####\"]");
    CHECK(loaded.level);
    const auto blocked = std::find_if(loaded.problems.begin(), loaded.problems.end(),
                                      [](const Problem& problem) { return problem.code == Code::ExitUnreachable; });
    REQUIRE(blocked != loaded.problems.end());
    REQUIRE(blocked->cell);
    CHECK(blocked->place == Place{"unsaved.json", 2, 3 + blocked->cell->x});
}

TEST_CASE("every built-in texture loads") {
    const Palette palette = builtInPalette();
    for (const auto& named : builtInFiles(Media::Texture))
        CHECK(loadBuiltInAtlas(named.first, palette).frameCount() > 0);
    CHECK(loadBuiltInAtlas("fire", palette).frameCount() == 120);
    CHECK_THROWS_AS(loadBuiltInAtlas("no-such-thing", palette), InputError);
}

}  // namespace castellan
