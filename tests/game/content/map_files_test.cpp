#include "engine/core/file_system.hpp"
#include "game/content/campaign.hpp"
#include "tests/game/content/maps.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace castellan;

TEST_CASE("textures are found from the map's folder, in every form") {
    const ScratchFolder folder;
    for (const char* name :
         {"art/f10.png", "art/f2.png", "art/f1.png", "art/._f1.png", "art/f1.txt", "art/hero #1.json"}) {
        folder.write(name, "");
    }
    const auto floorOf = [&](const std::string& texture) {
        const Level level = cleanLevel(readMap(folder.write("maps/a.json", roomWith(R"("floor": )" + texture))));
        return level.textures[level.floor];
    };
    CHECK(equivalent(Path(floorOf(R"("..\\art\\f2.png")").files.at(0)), folder / "art/f2.png"));
    CHECK(floorOf(jsonString((folder / "art/f2.png").string())).kind == TextureSource::Kind::Image);

    const TextureSource sheet = floorOf(R"("../art/hero #1.json#Walk")");
    CHECK(sheet.kind == TextureSource::Kind::Sheet);
    CHECK(sheet.tag == "Walk");

    const TextureSource frames = floorOf(R"({"frames": "../art/*f*.png", "seconds": 0.2})");
    Strings stems;
    for (const std::string& file : frames.files) stems.push_back(Path(file).stem().string());
    CHECK(stems == Strings{"f1", "f2", "f10"});
    CHECK(frames.microsecondsPerFrame == 200'000);
}

TEST_CASE("a missing file is named for watching, and its near namesake suggested") {
    const ScratchFolder folder;
    folder.write("Bannr.png", "");
    const MapReading reading = readMap(folder.write("a.json", roomWith(R"("floor": "banner.png")")));
    CHECK(reading.problems.at(0).message.ends_with(R"(did you mean "Bannr.png"?)"));
    CHECK(reading.namedFiles == Strings{absolutePath(folder / "a.json"), absolutePath(folder / "banner.png")});
    CHECK(briefly(readMap(folder / "none.json").problems) == Strings{"missing-file 1:1"});
    CHECK(briefly(readMap(folder.path()).problems) == Strings{"bad-file 1:1"});
}

TEST_CASE("a path in another letter case leads to the one file that it matches") {
    const ScratchFolder folder;
    for (const char* name : {"Art/Banner.PNG", "art/Стена Ł.png", "Art/twin.png", "art/Twin.png", "Fx/Fire1.BMP"}) {
        folder.write(name, "");
    }
    const auto read = [&](const std::string& members) { return readMap(folder.write("m/a.json", roomWith(members))); };
    const auto floorOf = [&](const std::string& texture) {
        const Level level = cleanLevel(read(R"("floor": )" + texture));
        return Path(level.textures[level.floor].files.at(0)).lexically_normal();
    };
    CHECK(isSameFile(floorOf(R"("..\\art\\banner.png")"), folder / "Art/Banner.PNG"));
    CHECK(isSameFile(floorOf(jsonString((folder / "ART/стена ł.png").string())), folder / "art/Стена Ł.png"));
    CHECK(isSameFile(floorOf(R"({"frames": "../fx/fire*.bmp"})"), folder / "Fx/Fire1.BMP"));
    CHECK(isSameFile(floorOf(R"("../art/Twin.png")"), folder / "art/Twin.png"));
    if (!isSameFile(folder / "Art/twin.png", folder / "art/Twin.png"))
        CHECK(briefly(read(R"("floor": "../ART/TWIN.png")").problems) == Strings{"missing-file 2:10"});
    CHECK(isSameFile(companionFile(folder / "model.obj", "ART\\banner.png"), folder / "Art/Banner.PNG"));

    folder.write("m/Kit/Cells.json", R"({"legend": {"#": {"wall": "rock"}}})");
    const Level level = cleanLevel(read(R"("include": "kit/cells.json")"));
    CHECK(readCampaign(folder.write("c.json", R"({"levels": [{"map": "M/A.json"}]})")).problems.empty());
    remove_all(folder / "m");
    const Level stored = cleanLevel(readEmbeddedMap(level.texts));
    CHECK(stemOf(stored, stored.typeAt({0, 0}).faces[1]) == "rock");
}

TEST_CASE("included files apply first, in order, with paths of their own") {
    const ScratchFolder folder;
    folder.write("kit/own.png", "");
    folder.write("kit/base.json", R"({"definitions": {"warden": {"like": "guard", "health": 80}}})");
    folder.write(
        "kit/one.json",
        R"({"include": "base.json", "legend": {"a": {"wall": "own.png"}, "b": {"wall": "rock"}, "c": {"wall": "rock"}}})");
    folder.write("two.json",
                 R"({"include": ["kit/base.json"], "legend": {"b": {"wall": "wood"}, "c": {"wall": "wood"}}})");
    const Path map =
        folder.write("map.json", R"({"include": ["kit/one.json", "two.json"], "legend": {"c": {"thing": "warden"}},
        "grid": ["#ab#", "#@c#", "####"]})");
    const auto check = [](const Level& level) {
        CHECK(stemOf(level, level.typeAt({1, 0}).faces[1]) == "own");
        CHECK(stemOf(level, level.typeAt({2, 0}).faces[1]) == "wood");
        CHECK(level.definitions[level.things.at(0).definition].enemy.health[0] == 80);
    };
    const Level level = cleanLevel(readMap(map));
    check(level);

    SECTION("and its texts load again once every file is gone") {
        remove_all(folder / "kit");
        remove(map);
        const MapReading again = readEmbeddedMap(level.texts);
        CHECK(briefly(again.problems) == Strings{"missing-texture 1:51"});
        check(again.level.value());
        CHECK(again.level->texts == level.texts);
    }
    SECTION("a problem in one is placed in it") {
        const Path base = folder.write("kit/base.json", "{\n\"include\": [\"../map.json\"]}");
        const Problems problems = readMap(map).problems;
        CHECK(problems.back().place == Place{base.string(), 2, 13});
        CHECK(problems.back().code == Code::BadValue);
    }
}

TEST_CASE("stored texts keep the built-in rules that they were made under") {
    std::vector<SourceText> texts = cleanLevel(readText(roomWith(R"("name": "Old")", "$"))).texts;
    for (SourceText& stored : texts) {
        if (stored.path == "data/legend.json") stored.text.replace(stored.text.find("coins"), 5, "crown");
    }
    const Level level = cleanLevel(readEmbeddedMap(texts));
    CHECK(level.definitions[level.things.at(0).definition].name == "crown");
    CHECK_FALSE(readEmbeddedMap({}).level);
}

TEST_CASE("a campaign lists maps beside it") {
    const ScratchFolder folder;
    const Path map = folder.write("maps/a.json", roomWith(R"("levels": 1)"));
    const Path file = folder.write("tour.json", R"({"format": 1, "name": "Tour", "ending": "Done.",
        "levels": [{"map": "maps/a.json", "text": "Go.", "secret": "maps\\a.json"}, {"map": "maps/a.json"}]})");
    CHECK(isCampaignFile(file));
    CHECK(isCampaignFile(folder.write("capitals.json", R"({"Levels": []})")));
    CHECK(isCampaignFile(folder.write("escaped.json", R"({"\u006cevels": []})")));
    CHECK_FALSE(isCampaignFile(map));
    CHECK_FALSE(isCampaignFile(folder.write("other.json", R"({"levels": [{"map": [[1]]}]})")));

    const Campaign campaign = readCampaign(file).campaign.value();
    CHECK(campaign.name == "Tour");
    CHECK(campaign.ending == "Done.");
    CHECK(campaign.levels.at(0).text == "Go.");
    CHECK(campaign.levels[0].secret.value().path == map);
    CHECK(campaign.levels.at(1).map.path == map);
    CHECK_FALSE(campaign.levels[1].secret);

    const auto problemsOf = [&](const std::string& text) {
        return briefly(readCampaign(folder.write("bad.json", text)).problems);
    };
    CHECK(problemsOf(R"({"levels": []})") == Strings{"bad-value 1:12"});
    CHECK(problemsOf(R"({"levels": [{"map": "b.json"}, "a.json", {}]})") ==
          Strings{"missing-file 1:21", "bad-value 1:32", "bad-value 1:42"});
    CHECK(problemsOf(R"({"format": 2, "levels": 0})") == Strings{"newer-format 1:12"});
}

TEST_CASE("files in format 1 still open") {
    const Path samples = Path(SOURCE_FOLDER) / "tests/game/content/samples";
    const Campaign campaign = readCampaign(samples / "campaign-1.json").campaign.value();
    const Level level = cleanLevel(readMap(campaign.levels.at(0).map.path));
    CHECK(level.cells.size() == Size{12, 4});
    CHECK(level.doors.size() == 2);
    CHECK(level.things.size() == 7);
    CHECK(level.typeAt({11, 2}).exit == Exit::Secret);
}
