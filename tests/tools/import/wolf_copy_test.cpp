#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "game/analysis/route.hpp"
#include "game/content/campaign.hpp"
#include "game/loader/load_level.hpp"
#include "tests/tools/import/imported.hpp"
#include "tests/tools/import/made_up_game.hpp"
#include "tools/import/wolf/edition.hpp"
#include "tools/import/wolf/vgagraph.hpp"

using namespace castellan;

namespace {

using GameData = std::map<std::string, std::string>;

constexpr int kPlainLift = 108;
constexpr int kSecretLift = 107;

Path installed(const ScratchFolder& folder, const GameData& files, const std::string& extension) {
    create_directories(folder / "game");
    for (const auto& [stem, bytes] : files)
        folder.write("game/" + (extension == lowerCase(extension) ? lowerCase(stem) : stem) + extension, bytes);
    return folder / "game";
}

LoadedLevel loadedCleanly(const Path& map) {
    LoadedLevel loaded = loadLevel(map);
    for (const Problem& problem : loaded.problems) FAIL_CHECK(describe(problem));
    REQUIRE(loaded.level);
    return loaded;
}

}  // namespace

TEST_CASE("a copy of the game brings its walls, sprites, face, sounds and music") {
    const ScratchFolder folder;
    const Path game = installed(folder, made_up::game(false, {{0, {{108, 49}, kPlainLift}}}), GENERATE(".WL6", ".wl1"));
    writeImport(importMaps(game, ""), folder / "out");
    const LoadedLevel loaded = loadedCleanly(folder / "out/01.json");
    const Level& level = *loaded.level;
    const Palette palette = wolfPalette(Edition::Wolfenstein);
    const auto shows = [&](ImageView image, Pixel at, int colour) {
        return image.isOpaque(at) && loaded.assets->palette[image[at]] == palette.colours[colour];
    };
    const auto pictureOf = [&](TextureId texture) { return loaded.assets->textures[texture].frameAt(0); };

    // The light page looks north and south. A door that is crossed from the west shows its dark one.
    CHECK(shows(pictureOf(level.typeAt({1, 0}).faces[indexOf(Face::South)]), {}, 0));
    CHECK(shows(pictureOf(level.typeAt({0, 1}).faces[indexOf(Face::East)]), {}, 1));
    CHECK(shows(pictureOf(level.typeAt({2, 1}).faces[0]), {}, made_up::kWallPages - 7));
    CHECK(shows(pictureOf(level.ceiling), {}, 0x1D));

    const Definition& guard = level.definitions[level.definitions.find("guard")];
    const Texture& sheet = loaded.assets->textures[guard.appearance.sprite];
    CHECK(guard.enemy.health[1] == 25);
    for (int side = 0; side < 8; ++side) CHECK(shows(sheet.pose("walk", 1, side), {10, 62}, 50 + 16 + side));
    CHECK_FALSE(sheet.pose("walk", 0).isOpaque({10, 61}));
    CHECK(shows(loaded.assets->textures[level.statusBar.face].pose("dead", 0), {14, 15}, 21));

    const Recording shout = readRecording(guard.enemy.alertSound, 1);
    CHECK(shout.samplesPerSecond == 7042);
    CHECK(shout.samples == std::vector<std::int16_t>{0, 64 * 256, -64 * 256});
    CHECK(std::ranges::max(readRecording(level.sounds.at("locked"), 1).samples) > 1000);
    const Recording song = readRecording(level.music.value().path, 1);
    CHECK(std::ssize(song.samples) == song.samplesPerSecond / 10);
    CHECK(std::ranges::max(song.samples) > 1000);
}

TEST_CASE("a picture's columns are dealt out of its four planes") {
    GameData files;
    made_up::addPictures(files);
    const IndexedImage bar = decodeWolfPictures(files["VGAHEAD"], files["VGADICT"], files["VGAGRAPH"]).at(0);
    REQUIRE(bar.size() == Size{320, 40});
    for (int x = 0; x < 320; ++x) CHECK(bar.view()[{x, x % 40}] == (x % 4 == 1 ? 1 : 0));
}

TEST_CASE("every boss can be got past, and ends its level or drops the gold key, in either art") {
    const bool isSpear = GENERATE(false, true);
    const bool mapsAlone = GENERATE(false, true);
    const made_up::Numbers enders = isSpear ? made_up::Numbers{74, 107} : made_up::Numbers{196, 178, 215, 179};
    const made_up::Numbers keepers = isSpear ? made_up::Numbers{125, 142, 143, 161} : made_up::Numbers{214, 197};
    std::map<int, made_up::Corridor> slots;
    for (const int code : enders) slots[static_cast<int>(slots.size())] = {{code}};
    for (const int code : keepers) slots[static_cast<int>(slots.size())] = {{code, 99}};
    const ScratchFolder folder;
    const std::string extension = isSpear ? ".SOD" : ".WL6";
    const Path game = installed(folder, made_up::game(isSpear, slots), extension);
    const std::vector<Path> maps =
        writeImport(importMaps(mapsAlone ? game / ("GAMEMAPS" + extension) : game, ""), folder / "out");
    REQUIRE(maps.size() == slots.size());
    for (std::size_t index = 0; index < maps.size(); ++index) {
        CAPTURE(isSpear, mapsAlone, index);
        const Level level = readMap(maps[index]).level.value();
        CHECK(findRoute(level, Difficulty::Easy).verdict == Verdict::Reachable);
        const Thing& thing = level.things.at(0);
        if (index < enders.size()) CHECK((level.endsOn != kNoSignal && thing.sends == level.endsOn));
        if (index >= enders.size()) CHECK(thing.drops == level.definitions.find("gold-key"));
    }
    loadedCleanly(maps.front());
}

TEST_CASE("the campaign keeps the episodes' order, and reaches each one's secret level by its secret lift") {
    const ScratchFolder folder;
    const Path game = installed(folder,
                                made_up::game(false, {{0, {{}, kPlainLift}},
                                                      {1, {{}, kSecretLift}},
                                                      {9, {{}, kPlainLift}},
                                                      {10, {{}, kSecretLift}},
                                                      {19, {{}, kSecretLift}}}),
                                ".WL6");
    writeImport(importMaps(game / "GAMEMAPS.WL6", ""), folder / "out");
    const Campaign campaign = readCampaign(folder / "out").campaign.value();
    Strings order;
    for (const CampaignLevel& level : campaign.levels)
        order.push_back(Path(level.map.path).stem().string() +
                        (level.secret ? '>' + Path(level.secret->path).stem().string() : ""));
    CHECK(order == Strings{"01", "02>03", "04>05"});
}

TEST_CASE("a file that is missing, cut off or foreign is named") {
    const GameData whole = made_up::game(false, {{0, {{}, kPlainLift}}});
    for (const auto& [stem, bytes] : whole) {
        for (int fate = 0; fate < 3; ++fate) {
            CAPTURE(stem, fate);
            GameData files = whole;
            files[stem] = fate == 1 ? bytes.substr(0, bytes.size() / 2) : std::string(bytes.size(), '?');
            if (fate == 0) files.erase(stem);
            const ScratchFolder folder;
            checkRefused(installed(folder, files, ".WL6"), stem + ".WL6");
        }
    }
    checkRefused(ScratchFolder().path(), "there is no Wolfenstein 3D");
}

TEST_CASE("an import that fails as it is written leaves nothing") {
    const ScratchFolder folder;
    Import import{.maps = {{"{}"}}};
    import.recordings["a.wav"] = [] { return Recording{8000, 1, { 1, 2 }};
};
import.recordings["b.wav"] = []()->Recording { throw InputError(Code::BadFile, "the disk is full");
}
;
CHECK_THROWS_AS(writeImport(import, folder / "new/out"), InputError);
CHECK(is_empty(folder.path()));
}
