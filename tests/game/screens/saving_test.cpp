#include "game/persist/world_json.hpp"
#include "game/screens/play/demo_recorder.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

const std::string kSavedHall = mapText({"#########", "#@..$...X", "#########"}, R"("name": "Hall",)");

World replayed(const Path& file) {
    const Demo demo = readDemo(file);
    World world = makeWorld(loadEmbeddedLevel(demo.texts).level, demo.difficulty, demo.carried);
    for (const Command& command : demo.commands) step(world, command);
    return world;
}

}  // namespace

TEST_CASE("a saved game comes back as it was") {
    Rig rig;
    rig.play(kSavedHall);
    rig.holdFor(Key::W, 0.7);
    const std::string saved = stateHash(rig.playing().world());

    SECTION("by quick save and load") {
        rig.press(Key::F5);
        rig.holdFor(Key::W, 0.3);
        rig.press(Key::F9);
    }
    SECTION("from a slot, in another run, after its map has gone") {
        rig.press(Key::Escape);
        rig.choose("Save game");
        rig.press(Key::Enter);
        CHECK(rig.title() == "Paused");
        std::filesystem::remove(rig.home / "map.json");
        std::filesystem::remove(slotFile(rig.context(), kMapAutosave));

        rig.launch(titleScreen);
        if (GENERATE(true, false)) {
            rig.choose("Continue");
        } else {
            rig.choose("Load game");
            rig.game().draw();
            rig.choose("Hall");
        }
    }
    CHECK(stateHash(rig.playing().world()) == saved);
}

TEST_CASE("a slot is not replaced without asking") {
    Rig rig;
    rig.play(kSavedHall);
    const auto saveInFirstSlot = [&] {
        rig.wait(1);
        rig.press(Key::Escape);
        rig.choose("Save game");
        rig.press(Key::Home);
        rig.press(Key::Enter);
    };
    const auto ticksSaved = [&] { return readSave(slotFile(rig.context(), "1")).label.ticksPlayed; };
    saveInFirstSlot();
    const int first = ticksSaved();
    rig.choose("Resume");

    saveInFirstSlot();
    rig.choose("Cancel");
    CHECK(ticksSaved() == first);
    rig.press(Key::Enter);
    rig.choose("Replace it");
    CHECK(ticksSaved() > first);
    CHECK(rig.title() == "Paused");
}

TEST_CASE("a damaged save gets a message, and is never lost") {
    Rig rig;
    rig.play(kSavedHall);
    const Path file = slotFile(rig.context(), kQuickSave);
    writeFileAtomically(file, "{\"format\": 1, \"wor");
    rig.press(Key::F9);
    CHECK(holds(rig.context().notice, "Not loaded"));
    CHECK(readFile(file, kMebibyte) == "{\"format\": 1, \"wor");

    rig.press(Key::F5);
    CHECK(readSave(file).label.levelName == "Hall");
    CHECK(readFile(Path(file) += ".unreadable", kMebibyte) == "{\"format\": 1, \"wor");
}

TEST_CASE("a damaged save that cannot be copied aside is left alone, and the player is told why") {
    Rig rig;
    rig.play(kSavedHall);
    const Path file = slotFile(rig.context(), kQuickSave);
    writeFileAtomically(file, "junk");
    std::filesystem::create_directory(Path(file) += ".unreadable");
    rig.press(Key::F5);
    CHECK(holds(rig.context().notice, "Not saved: cannot keep a copy"));
    CHECK(readFile(file, kMebibyte) == "junk");
}

TEST_CASE("Continue passes over a damaged save, and says so") {
    Rig rig;
    rig.play(kSavedHall);
    const Path sound = slotFile(rig.context(), kMapAutosave);
    const Path damaged = slotFile(rig.context(), "3");
    writeFileAtomically(damaged, "junk");
    std::filesystem::last_write_time(damaged, std::filesystem::last_write_time(sound) + std::chrono::hours(1));
    const bool isTheOnlyOne = GENERATE(false, true);
    if (isTheOnlyOne) std::filesystem::remove(sound);

    rig.launch(titleScreen);
    rig.choose("Continue");
    CHECK(rig.title() == (isTheOnlyOne ? "Not loaded" : "Hall (float)"));
    CHECK(holds(rig.context().notice, "3.save") == !isTheOnlyOne);
}

TEST_CASE("the player is told when a save cannot be written, and plays on") {
    Rig rig;
    rig.home.write("data", "a file where the folder should be");
    rig.play(kSavedHall);
    rig.context().notice.clear();
    rig.press(Key::F5);
    CHECK(holds(rig.context().notice, "Not saved"));
    CHECK(rig.title() == "Hall (float)");
}

TEST_CASE("a recording replays to the same state") {
    Rig rig;
    const auto recorder = std::make_shared<DemoRecorder>(rig.home / "run.demo");
    rig.play(kSavedHall, {.difficulty = Difficulty::Hard, .recorder = recorder});
    rig.send({.kind = Input::Kind::Look, .amount = 9});
    rig.holdFor(Key::W, 0.3);
    rig.holdFor(Key::Control, 0.5);

    SECTION("when play is broken off") {
        recorder->write();
    }
    SECTION("across a quick save and load") {
        rig.press(Key::F5);
        rig.holdFor(Key::S, 0.3);
        rig.press(Key::F9);
        rig.holdFor(Key::W, 0.2);
        recorder->write();
    }
    SECTION("and is written when the level ends") {
        rig.holdFor(Key::W, 3);
        rig.holdFor(Key::E, 0.1);
        CHECK(rig.playing().world().finished());
    }
    CHECK(stateHash(replayed(recorder->file())) == stateHash(rig.playing().world()));
}

TEST_CASE("loading another game ends the recording, which keeps what it had") {
    Rig rig;
    rig.play(kSavedHall);
    rig.holdFor(Key::W, 0.2);
    rig.press(Key::F5);

    const auto recorder = std::make_shared<DemoRecorder>(rig.home / "run.demo");
    rig.play(kSavedHall, {.recorder = recorder});
    rig.holdFor(Key::Left, 0.5);
    const std::string before = stateHash(rig.playing().world());
    rig.press(Key::F9);
    rig.wait(1);
    recorder->write();
    CHECK(stateHash(replayed(recorder->file())) == before);
}
