#include <set>

#include "engine/core/rng.hpp"
#include "tests/tools/import/imported.hpp"
#include "tests/tools/import/made_up_game.hpp"
#include "tools/import/wolf/archive.hpp"

using namespace castellan;

namespace {

using made_up::Numbers;
using made_up::plane;
using made_up::words;

std::string gameMaps(Size size, const std::string& structure, const std::string& objects) {
    const int first = static_cast<int>(structure.size());
    return "TED5v1.0" +
           words({46, 0, 46 + first, 0, 0, 0, first, static_cast<int>(objects.size()), 0, size.width, size.height}) +
           std::string("../Keep").append(9, '\0') + structure + objects;
}

/// No first level, then one at offset 8.
std::string mapHead() {
    return words({0xABCD, -1, -1, 8, 0}) + std::string(392, '\0');
}

/// A corridor with these objects in its cells.
Level corridorOf(Numbers objects) {
    objects.insert(objects.begin(), {0, 19});
    objects.push_back(0);
    const std::size_t width = objects.size();
    Numbers structure(3 * width, 1);
    std::fill_n(structure.begin() + width + 1, width - 2, 108);
    objects.insert(objects.begin(), width, 0);
    objects.resize(3 * width);
    const ScratchFolder folder;
    folder.write("MAPHEAD.WL6", mapHead());
    const Path file =
        folder.write("GAMEMAPS.WL6", gameMaps({static_cast<int>(width), 3}, plane(structure), plane(objects)));
    return levelsOf(importMaps(file, ""), folder).at(0);
}

}  // namespace

TEST_CASE("both of Wolfenstein 3D's packings are undone") {
    const std::string sizeRunAndWord = words({24, 0xABCD, 3, 7, 5});
    const std::string escaped("\x00\xA7\x12", 3);
    const std::string overlappingNearCopy("\x03\xA7\x02", 3);
    const std::string farCopy("\x03\xA8\x01\x00", 4);
    const std::string packed = words({26}) + sizeRunAndWord + escaped + overlappingNearCopy + farCopy + words({9});
    const WolfLevel level = decodeWolfLevels(mapHead(), gameMaps({4, 3}, packed, plane(Numbers(12)))).at(0);
    CHECK(Numbers(level.structure.values().begin(), level.structure.values().end()) ==
          Numbers{7, 7, 7, 5, 0xA712, 5, 0xA712, 5, 7, 7, 7, 9});
}

TEST_CASE("a Wolfenstein 3D level keeps its doors, secrets, exits and enemies") {
    // clang-format off
    const Numbers structure{ 1,   1,  1,   1,  1,   1,   1,  21,  1,
                            21, 107, 90, 108, 92, 106, 108, 108, 21,
                             1,   1,  1,  12,  1,   1,   1,   1,  1};
    const Numbers objects  { 0,   0,  0,   0,  0,   0,   0,   0,  0,
                             0,  22,  0,  43,  0, 153,  91, 213,  0,
                             0,   0,  0,  98,  0,   0,   0,   0,  0};
    // clang-format on
    const ScratchFolder folder;
    folder.write("maphead.wl1", mapHead());
    const Path file = folder.write("GAMEMAPS.WL1", gameMaps({9, 3}, plane(structure), plane(objects)));
    const Level level = levelsOf(importMaps(file, ""), folder).at(0);

    CHECK(exists(folder / "out/01.json"));
    CHECK(level.name == "../Keep");
    CHECK(planOf(level) == Strings{"#########", "#.D.D...#", "###P#####"});
    CHECK(level.start == centreOf({1, 1}));
    CHECK(level.startAngle == angleOf(Face::West));
    CHECK(level.typeAt({4, 1}).key == level.things.at(0).definition);
    CHECK(level.typeAt({0, 1}).exit == Exit::Secret);
    CHECK(level.typeAt({8, 1}).exit == Exit::Normal);
    CHECK(level.typeAt({7, 0}).exit == Exit::None);
    CHECK(level.typeAt({6, 1}).turn == Angle::wholeDegrees(315));
    CHECK(level.typeAt({3, 2}).faces != level.typeAt({2, 2}).faces);

    const Thing& officer = level.things.at(1);
    CHECK(level.definitions[officer.definition].name == "officer");
    CHECK((officer.ambush && !officer.patrol && officer.angle == angleOf(Face::North)));
    CHECK(officer.lowestDifficulty == Difficulty::Medium);
    const Thing& hound = level.things.at(2);
    CHECK(level.definitions[hound.definition].name == "hound");
    CHECK((hound.patrol && !hound.ambush && hound.angle == angleOf(Face::South)));
    CHECK(hound.lowestDifficulty == Difficulty::Hard);
}

TEST_CASE("scenery blocks the way exactly where the original's did") {
    const std::set<int> blocking{24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 39, 40,
                                 41, 45, 58, 59, 60, 62, 63, 68, 69, 71, 73};
    Numbers codes;
    for (int code = 23; code <= 74; ++code) codes.push_back(code);
    const Level level = corridorOf(codes);
    REQUIRE(level.things.size() == codes.size());
    for (std::size_t i = 0; i < codes.size(); ++i) {
        CAPTURE(codes[i]);
        const Definition& definition = level.definitions[level.things[i].definition];
        CHECK(definition.appearance.solid == blocking.contains(codes[i]));
        CHECK(definition.item.treasure == (codes[i] >= 52 && codes[i] <= 56));
    }
}

TEST_CASE("every wall of Wolfenstein 3D has a texture") {
    Numbers structure(3 * 63, 1);
    for (int code = 1; code <= 63; ++code) structure[code - 1] = code;
    structure[64] = 108;
    const ScratchFolder folder;
    folder.write("MAPHEAD.SOD", mapHead());
    const Path file = folder.write("GAMEMAPS.SOD", gameMaps({63, 3}, plane(structure), plane(Numbers(3 * 63))));
    const Import import = importMaps(file, "");
    CHECK(levelsOf(import, folder).at(0).start == centreOf({1, 1}));
    CHECK(notes(import, "wall of another game"));
}

TEST_CASE("cut-off, damaged and wrong files are refused") {
    const std::string good = gameMaps({3, 3}, plane({1, 1, 1, 1, 108, 1, 1, 1, 1}), plane(Numbers(9)));
    for (std::size_t size = 0; size < good.size(); ++size)
        CHECK_THROWS_AS(decodeWolfLevels(mapHead(), good.substr(0, size)), InputError);

    Rng rng{3};
    for (int round = 0; round < 2000; ++round) {
        std::string bytes = good;
        for (int i = 0; i < 2; ++i)
            bytes[rng.between(8, static_cast<int>(good.size()) - 1)] = "\xA7\xA8\xFF\x00\x01"[rng.below(5)];
        try {
            const WolfLevel level = decodeWolfLevels(mapHead(), bytes).at(0);
            REQUIRE(level.structure.size() == level.objects.size());
        } catch (const InputError& error) {
            REQUIRE(error.code == Code::BadFile);
        }
    }

    const ScratchFolder folder;
    const Path file = folder.write("GAMEMAPS.WL1", good);
    checkRefused(file, "no MAPHEAD.WL1");
    checkRefused(folder.write("MAPHEAD.WL1", mapHead().substr(0, 100)), "name the GAMEMAPS");
    checkRefused(file, "cut off");
    checkRefused(folder.write("GAMEMAPS.WL1", "something else"), "TED5");
}

TEST_CASE("each room gets the floor that suits its walls") {
    // clang-format off
    const Numbers structure{1,   1,   1,  1,  12,  12,  12, 12,
                            1, 108, 108, 90, 109, 109, 109, 12,
                            1, 108, 108,  1,   1, 109,  12, 12,
                            1,   1,   1,  1,  12,  12,  12, 12};
    // clang-format on
    const ScratchFolder folder;
    folder.write("MAPHEAD.WL1", mapHead());
    const Path file = folder.write("GAMEMAPS.WL1", gameMaps({8, 4}, plane(structure), plane(Numbers(32))));
    const Level level = levelsOf(importMaps(file, ""), folder).at(0);
    CHECK(stemOf(level, level.floor) == "flagstone");
    REQUIRE(level.areas.size() == 1);
    CHECK(level.areas[0].cells == Rect{4, 1, 3, 2});
    CHECK(stemOf(level, level.areas[0].floor) == "parquet");
}
