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

TEST_CASE("new games do not cost the autosave of one that had got somewhere") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::W, 1);
    rig.takeExit();
    for (int game = 0; game < 2; ++game) enterFirstLevel(rig);

    rig.press(Key::Escape);
    rig.choose("Load game");
    rig.choose("Second");
    CHECK(rig.player().score > 0);
}

TEST_CASE("an unreadable save in the Earlier slot is kept when the autosave moves there") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::W, 1);
    rig.takeExit();
    const Path earlier = slotFile(rig.context(), kEarlierAutosave);
    writeFileAtomically(earlier, "junk");
    enterFirstLevel(rig);

    CHECK(readSave(earlier).label.levelName == "Second");
    CHECK(readFile(Path(earlier) += ".unreadable", kMebibyte) == "junk");
}

TEST_CASE("the player is told when the autosave cannot be set aside") {
    Rig rig;
    enterFirstLevel(rig);
    rig.holdFor(Key::W, 1);
    rig.takeExit();
    std::filesystem::create_directory(slotFile(rig.context(), kEarlierAutosave));
    startOwnCampaign(rig);
    rig.choose("Hard");
    CHECK(holds(rig.context().notice, "will be replaced"));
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
