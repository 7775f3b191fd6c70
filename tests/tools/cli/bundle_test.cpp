#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/zip.hpp"
#include "engine/gfx/image_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

namespace castellan {
namespace {

void paintSwatch(const Path& file, std::uint32_t colour) {
    create_directories(file.parent_path());
    writePng(file, RgbaImage({4, 4}, {rgb(colour), kOpaque}));
}

/// Its files lie all over the folder, and are named in every way that a path can be.
Path scatteredMod(const ScratchFolder& disk) {
    paintSwatch(disk / "mod/art/Wall.png", 0xc03020);
    paintSwatch(disk / "mod/unused.png", 0);
    paintSwatch(disk / "library/wall.png", 0x2030c0);
    paintSwatch(disk / "library/fire/f1.png", 0xe0a020);
    paintSwatch(disk / "library/fire/f2.png", 0xe06020);
    paintSwatch(disk / "exports/atlas.png", 0x20c030);
    paintSwatch(disk / "skins/skin.png", 0xc020c0);
    disk.write("library/hero.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"image":
        "../exports/atlas.png", "frameTags": [{"name": "walk", "from": 0, "to": 0}]}})");
    disk.write("library/sail.obj", "mtllib sail.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    disk.write("library/sail.mtl", "newmtl a\nmap_Kd " + (disk / "skins/skin.png").string());
    disk.write("library/shared.json",
               R"({"legend": {"b": {"wall": "wall.png"}, "f": {"wall": {"frames": "fire/f*.png"}},
        "h": {"sprite": "hero.json#walk", "height": 0.3}, "m": {"mesh": "sail.obj", "angle": 180}}})");
    create_directories(disk / "mod/maps");
    disk.write("mod/maps/one.json", R"({"name": "../../library/wall.png", // kept
        "floor": "../../library/wall.png", "ceiling": ")" +
                                        absolutePath(disk / "skins/skin.png") + R"(",
        "legend": {"#": {"wall": "..\\ART\\wall.png"}}, "grid": ["###bf##", "#@.hm.X", "#######"]})");
    return disk.write("mod/campaign.json", R"({"include": "../library/shared.json",
        "levels": [{"map": "maps/one.json", "picture": "../exports/atlas.png"}]})");
}

std::string viewOf(const Path& map, const Path& out) {
    const Finished rendered = runCastellan({"render", map, "--out", out, "--time", "0.06"});
    CHECK(rendered.err.empty());
    return readFile(out, kMebibyte);
}

constexpr const char* kCorridor = R"({"grid": ["####", "#@.X", "####"]})";

}  // namespace

TEST_CASE("a bundle shows what its sources did when they are gone, and tells nothing of where they were") {
    const ScratchFolder out;
    const bool isLoneMap = GENERATE(false, true);
    std::string before;
    std::string zip;
    for (int time = 0; time < 2; ++time) {
        const ScratchFolder disk;
        const Path campaign = scatteredMod(disk);
        before = viewOf(disk / "mod/maps/one.json", out / "view.png");
        const Finished bundled =
            runCastellan({"bundle", isLoneMap ? disk / "mod/maps/one.json" : campaign, "--out", out / "mod.zip"});
        CAPTURE(bundled.err);
        REQUIRE(bundled.status == 0);
        const std::string map = readFile(out / "mod.zip" / (isLoneMap ? "one.json" : "maps/one.json"), kMebibyte);
        CHECK(mentions(map, R"({"name": "../../library/wall.png", // kept)"));
        CHECK_FALSE(mentions(map, absolutePath(disk.path())));
        if (time > 0) CHECK(map == zip);
        zip = map;
    }
    CHECK_FALSE(statusOf(out / "mod.zip/unused.png").exists);
    CHECK(viewOf(out / "mod.zip" / (isLoneMap ? "one.json" : "maps/one.json"), out / "view.png") == before);
    const Finished checked = runCastellan({"check", out / "mod.zip"});
    CHECK(checked.status == 0);
    CHECK(checked.err.empty());
    CHECK(runCastellan({"solve", out / "mod.zip"}).status == 0);
}

TEST_CASE("the example mod gives the same zip from anywhere, and from that zip, and the bot finishes it") {
    const ScratchFolder folder;
    const Path example = builtInFolder() / "maps/examples/ooze";
    copy(example, folder / "copy", std::filesystem::copy_options::recursive);
    const auto bundleOf = [&](const Path& source, const char* name) {
        const Finished bundled = runCastellan({"bundle", source, "--out", folder / name});
        CHECK(bundled.err.empty());
        return readFile(folder / name, kMebibyte);
    };
    const std::string zip = bundleOf(example, "a.zip");
    CHECK(bundleOf(folder / "copy/campaign.json", "b.zip") == zip);
    CHECK(bundleOf(folder / "a.zip", "b.zip") == zip);
    CHECK(runCastellan({"solve", folder / "a.zip", "--difficulty", "hard"}).status == 0);
}

TEST_CASE("bundle writes nothing for a mod with an error, and replaces only a bundle") {
    const ScratchFolder folder;
    const std::string out = folder / "mod.zip";
    CHECK(runCastellan({"bundle", folder.write("shut.json", R"({"grid": ["#####", "#@#.X", "#####"]})"), "--out", out})
              .status == 1);
    CHECK_FALSE(statusOf(out).exists);

    const std::string map = folder.write("map.json", kCorridor);
    CHECK(runCastellan({"bundle", map, "--out", folder / "mod.tar"}).status == 2);
    const std::string photographs = zipOf({{"holiday.png", "?"}});
    folder.write("mod.zip", photographs);
    CHECK(runCastellan({"bundle", map, "--out", out}).status == 1);
    CHECK(readFile(out, kMebibyte) == photographs);
    CHECK(runCastellan({"bundle", map, "--out", out, "--force"}).status == 0);
    CHECK(runCastellan({"bundle", out, "--out", out}).status == 1);
}

TEST_CASE("a bundle's campaign is at its top or in its only folder, and reads nothing outside a zip") {
    const ScratchFolder folder;
    const std::string campaign = R"({"levels": [{"map": "map.json"}]})";
    const auto check = [&](const std::map<std::string, std::string>& files) {
        return runCastellan({"check", folder.write("mod.zip", zipOf(files)), "--json"});
    };
    CHECK(check({{"Mod/Campaign.json", campaign},
                 {"Mod/map.json", kCorridor},
                 {"__MACOSX/Mod/._map.json", ""},
                 {".DS_Store", ""}})
              .status == 0);
    CHECK(mentions(check({{"a/campaign.json", campaign}, {"b/map.json", kCorridor}}).out, "bad-file"));

    paintSwatch(folder / "private.png", 0);
    folder.write("private.json", "{}");
    for (const std::string& member :
         {std::string(R"("floor": "../private.png")"), std::string(R"("include": "../private.json")"),
          std::string(R"("floor": {"frames": "../priv*.png"})"),
          R"("floor": ")" + absolutePath(folder / "private.png") + '"'}) {
        CAPTURE(member);
        const Finished checked =
            check({{"campaign.json", campaign}, {"map.json", '{' + member + ',' + (kCorridor + 1)}});
        CHECK(checked.status == 1);
        CHECK(mentions(checked.out, "missing-file"));
    }
}

}  // namespace castellan
