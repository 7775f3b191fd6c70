#include <set>

#include "engine/core/file_system.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/persist/demo.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

/// The first level has treasure, the way on to the east, and a secret exit to the west.
void startOwnCampaign(Rig& rig, std::string_view command = "New game") {
    std::filesystem::create_directories(rig.home / "data/campaigns/mine");
    const auto write = [&](const std::string& name, const std::string& text) {
        rig.home.write("data/campaigns/mine/" + name, text);
    };
    write("a.json", mapText({"#####", "Y@$.X", "#####"},
                            R"("name": "First", "legend": {"Y": {"wall": "wood", "exit": "secret"}},)"));
    write("b.json", mapText({"###", "#@X", "###"}, R"("name": "Second",)"));
    write("s.json", mapText({"###", "#@X", "###"}, R"("name": "Hidden",)"));
    write("tale.json", R"({"format": 1, "name": "Tale", "ending": "The end.",
        "levels": [{"map": "a.json", "text": "Once.", "secret": "s.json", "secret-text": "Hush."}, {"map": "b.json"}]})");
    rig.launch(titleScreen);
    rig.choose(command);
    rig.choose("Tale");
}

void enterFirstLevel(Rig& rig) {
    startOwnCampaign(rig);
    rig.choose("Hard");
    CHECK(rig.title() == "First");
    rig.press(Key::Enter);
    rig.press(Key::Enter);
    CHECK(rig.playing().world().difficulty == Difficulty::Hard);
}

}  // namespace

TEST_CASE("a campaign goes from story to level to ending, and what is carried goes along") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::Control, 0.1);
    rig.holdFor(Key::W, 1);
    const Player before = rig.player();
    rig.takeExit();
    CHECK(rig.title() == "Second (float)");
    CHECK(rig.player().ammo == Carried{}.ammo - 1);
    CHECK(rig.player().score >= before.score);
    CHECK(before.score > 0);

    SECTION("to the victory") {
        rig.takeExit();
        CHECK(rig.title() == "Tale");
        rig.press(Key::Escape);
        CHECK(rig.title() == "Victory");
        rig.choose("Quit");
        CHECK(!rig.game().running());
    }
    SECTION("with an autosave to continue from") {
        rig.launch(titleScreen);
        rig.choose("Continue");
        CHECK(rig.player().ammo == Carried{}.ammo - 1);
        rig.takeExit();
        CHECK(rig.title() == "Tale");
    }
}

TEST_CASE("a secret exit leads to the secret level's story, and that level to the next") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::Right, 180 / 140.0);
    rig.takeExit();
    CHECK(rig.title() == "Hidden");
    rig.press(Key::Escape);
    CHECK(rig.title() == "Hidden (float)");
    rig.takeExit();
    CHECK(rig.title() == "Second (float)");
}

TEST_CASE("a broken level stops the campaign only until it is mended") {
    Rig rig;
    enterFirstLevel(rig);
    rig.home.write("data/campaigns/mine/b.json", "{");
    rig.holdFor(Key::W, 1);
    rig.takeExit();
    CHECK(rig.title() == "Cannot go on");

    rig.home.write("data/campaigns/mine/b.json", mapText({"###", "#@X", "###"}));
    rig.choose("Try again");
    CHECK(rig.player().score > 0);
}

TEST_CASE("quitting between an exit and the next level loses nothing") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::W, 1);
    rig.holdFor(Key::E, 0.1);
    REQUIRE(rig.playing().world().finished());
    const Carried carried = carriedBy(rig.playing().world());
    rig.wait(GENERATE(0.0, 2.0));

    rig.launch(titleScreen);
    rig.choose("Continue");
    rig.wait(5);
    CHECK(rig.title() == "Level complete");
    rig.press(Key::Enter);
    CHECK(rig.title() == "Second (float)");
    CHECK(carriedBy(rig.playing().world()) == carried);
}

TEST_CASE("a story that was quit unread is told when the game goes on") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::Right, 180 / 140.0);
    rig.takeExit();
    REQUIRE(rig.title() == "Hidden");

    rig.launch(titleScreen);
    rig.choose("Continue");
    rig.wait(5);
    rig.press(Key::Enter);
    CHECK(rig.title() == "Hidden");
}

TEST_CASE("each game keeps its own autosave, however many are begun after it") {
    Rig rig;
    std::multiset<int> ammoLeft;
    for (int game = 0; game < 4; ++game) {
        enterFirstLevel(rig);
        for (int shot = 0; shot < game; ++shot) {
            rig.holdFor(Key::Control, 0.1);
            rig.wait(1);
        }
        rig.holdFor(Key::W, 1);
        rig.takeExit();
    }
    for (const Path& file : savesNewestFirst(rig.context())) {
        CHECK(readSave(file).label.levelName == "Second");
        ammoLeft.insert(readSave(file).progress.atEntry.ammo);
    }
    CHECK(ammoLeft == std::multiset{13, 14, 15, 16});
}

TEST_CASE("a game that is loaded goes on in the autosave that it had") {
    Rig rig;
    enterFirstLevel(rig);
    rig.press(Key::F5);
    for (int time = 0; time < 2; ++time) {
        rig.press(Key::F9);
        rig.holdFor(Key::W, 1);
        rig.takeExit();
    }
    CHECK(takenSlots(rig.context()).size() == 2);
}

TEST_CASE("a new game clears away its own campaign's games that got nowhere, and no others") {
    Rig rig;
    enterFirstLevel(rig);
    enterFirstLevel(rig);
    CHECK(takenSlots(rig.context()).size() == 1);
    for (int time = 0; time < 2; ++time) {
        startOwnCampaign(rig, "Choose level");
        rig.choose("2. Second");
        rig.choose("Easy");
    }
    CHECK(takenSlots(rig.context()).size() == 1);

    const Path other = rig.home.write("other.json", R"({"levels": [{"map": "data/campaigns/mine/b.json"}]})");
    rig.launch([&](Context& context) { return startCampaign(context, {{absolutePath(other)}}); });
    CHECK(takenSlots(rig.context()).size() == 2);
}

TEST_CASE("a save is deleted only after asking") {
    Rig rig;
    enterFirstLevel(rig);
    rig.launch(titleScreen);
    for (const char* row : {"Load game", "Delete a save", "First"}) rig.choose(row);
    rig.press(Key::Enter);
    CHECK(takenSlots(rig.context()).size() == 1);
    for (const char* row : {"First", "Delete it", "Back"}) rig.choose(row);
    CHECK(takenSlots(rig.context()).empty());
    rig.game().draw();
    CHECK(rig.menu().rows().at(rig.menu().selected()).label == "Back");
}

TEST_CASE("a save follows its campaign to where it has moved") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::W, 1);
    rig.press(Key::F5);
    const bool isNamed = GENERATE(false, true);
    const Path moved = rig.home / (isNamed ? "elsewhere" : "data/campaigns/renamed");
    std::filesystem::rename(rig.home / "data/campaigns/mine", moved);
    if (GENERATE(false, true)) writeFileAtomically(moved / "a.json", readFile(moved / "a.json", kMebibyte) + "\n");
    // Another mod, whose files have the same names.
    rig.home.write("data/campaigns/mine-too/tale.json", R"({"levels": [{"map": "a.json"}, {"map": "a.json"}]})");
    rig.home.write("data/campaigns/mine-too/a.json", mapText({"@X"}, R"("name": "First",)"));

    rig.launch([&](Context& context) {
        if (isNamed) context.namedCampaign = moved / "tale.json";
        return resumeSave(context, slotFile(context, kQuickSave));
    });
    CHECK(rig.playing().world().level->texts.front().path == moved / "a.json");
    rig.takeExit();
    CHECK(rig.title() == "Second (float)");
}

TEST_CASE("a moved campaign's art and includes are found where it now is") {
    Rig rig;
    rig.home.write("old/common/legend.json", R"({"legend": {"#": {"wall": "wall.png"}}})");
    writePng(rig.home / "old/common/wall.png", RgbaImage({2, 2}));
    rig.home.write("old/maps/a.json", mapText({"###", "#@X", "###"}, R"("include": ["../common/legend.json"],)"));
    const Path file = rig.home.write("old/campaign.json", R"({"levels": [{"map": "maps/a.json"}]})");
    rig.launch([&](Context& context) { return startCampaign(context, {{absolutePath(file)}}); });
    std::filesystem::create_directory(rig.home / "data/campaigns");
    std::filesystem::rename(rig.home / "old", rig.home / "data/campaigns/new");
    std::filesystem::remove(rig.home / "data/campaigns/new/common/legend.json");

    rig.launch(titleScreen);
    rig.choose("Continue");
    CHECK(rig.title() == "a (float)");
    CHECK(rig.context().notice.empty());
}

TEST_CASE("a campaign that has gone is taken for no other, and goes on once it is put back") {
    Rig rig;
    enterFirstLevel(rig);
    std::filesystem::rename(rig.home / "data/campaigns/mine", rig.home / "away");
    rig.home.write("data/campaigns/other/tale.json", R"({"name": "Tale", "levels": [{"map": "a.json"}]})");
    rig.home.write("data/campaigns/other/a.json", mapText({"@X"}));
    rig.holdFor(Key::W, 1);
    rig.takeExit();
    REQUIRE(rig.title() == "Cannot go on");

    std::filesystem::rename(rig.home / "away", rig.home / "data/campaigns/back");
    rig.choose("Try again");
    CHECK(rig.title() == "Second (float)");
}

TEST_CASE("an autosave of version 0.1.0, from a folder that has gone, goes on to the next level in its own slot") {
    const Path sample = Path(SAVE_SAMPLES) / "0.1.0-gatehouse-easy";
    const std::string slot = GENERATE("auto", "auto-earlier");
    Rig rig;
    enterFirstLevel(rig);
    const Path file = slotFile(rig.context(), slot);
    const Save save = readSave(Path(sample) += ".save");
    const Demo demo = readDemo(Path(sample) += ".demo");
    writeFileAtomically(file, readFile(Path(sample) += ".save", kMebibyte));
    enterFirstLevel(rig);
    rig.launch(titleScreen);
    rig.choose("Load game");
    rig.choose(save.label.levelName);

    World world = rig.playing().world();
    for (const Command& command : std::span(demo.commands).subspan(world.tick)) step(world, command);
    writeSave(file, world, save.progress, {});
    rig.launch([&](Context& context) { return resumeSave(context, file); });
    rig.takeExit();
    rig.press(Key::Escape);
    CHECK(Path(rig.playing().world().level->texts.front().path).filename() == "02-courtyard.json");
    CHECK(readSave(file).progress.levelIndex == 1);
    CHECK(takenSlots(rig.context()).size() == 2);
}

TEST_CASE("any level can be chosen by its name") {
    Rig rig;
    startOwnCampaign(rig, "Choose level");
    rig.choose("2. Second");
    rig.choose("Easy");
    CHECK(rig.title() == "Second (float)");
}

TEST_CASE("a death costs a life, and the last one ends the game") {
    Rig rig;
    CampaignState state{.difficulty = Difficulty::Hard};
    state.progress.atEntry.lives = 1;
    state.progress.atEntry.health = 5;
    rig.play(mapText({"#####", "#@.o#", "#####"}, R"("legend": {"o": {"thing": "heavy", "angle": "west"}},)"), state);
    const auto die = [&] {
        rig.wait(40);
        REQUIRE(rig.playing().world().outcome == Outcome::Died);
        rig.press(Key::F5);
        CHECK(!std::filesystem::exists(slotFile(rig.context(), kQuickSave)));
        rig.press(Key::E);
    };
    die();
    CHECK(rig.player().lives == 0);
    CHECK(rig.player().health == kMaxHealth);
    die();
    CHECK(rig.title() == "Game over");
    rig.choose("Try the level again");
    CHECK(rig.player().lives == Carried{}.lives);
}

TEST_CASE("the title, left idle, plays a demo until a key is pressed") {
    Rig rig;
    const LoadedLevel loaded =
        loadLevel(rig.home.write("map.json", mapText({"###", "#@X", "###"}, R"("name": "Show",)")));
    writeDemo(rig.home / "attract.demo", {.texts = loaded.level->texts, .commands = std::vector<Command>(700)});
    rig.launch([&](Context& context) { return titleScreenWithDemo(context, rig.home / "attract.demo"); });

    rig.wait(kSecondsBeforeAttract - 1);
    rig.press(Key::Down);
    rig.wait(kSecondsBeforeAttract - 1);
    CHECK(rig.title().empty());
    rig.wait(2);
    CHECK(rig.title() == "Show (float)");
    rig.press(Key::PadA);
    CHECK(rig.title().empty());
}
