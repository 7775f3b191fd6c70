#include "tools/editor/session/session.hpp"

#include <algorithm>
#include <thread>

#include "tests/support/scratch_folder.hpp"
#include "tests/tools/editor/documents.hpp"
#include "tools/editor/brushes/catalogue.hpp"
#include "tools/editor/brushes/swatch_sheet.hpp"

namespace castellan::editor {
namespace {

constexpr const char* kEditedHall = R"(["######", "#@...X", "######"])";

struct Sitting {
    ScratchFolder folder;
    Path map = folder.write("hall.json", kEditedHall);
    std::optional<Session> session{std::in_place, map, folder / "data"};
    bool left = false;

    void addBarrel() { dab(session->document(), {3, 1}, thingBrush("barrel")); }
    void leave() {
        session->leaveMap([this] { left = true; });
    }
    void answer(const std::string& label) {
        REQUIRE(session->questions.size() == 1);
        for (const Question::Answer& answer : session->questions.front().answers) {
            if (answer.label == label && answer.then) session->later(answer.then);
        }
        session->questions.clear();
        session->update(0);
    }
    template <class Condition>
    void runUntil(Condition condition) {
        for (int frame = 0; frame < 6000 && !condition(); ++frame) {
            session->update(0.01);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        REQUIRE(condition());
    }
    const Problems& problems() {
        runUntil([&] { return session->preview().hasChecked(session->document()); });
        return session->preview().results().problems;
    }
};

TEST_CASE_METHOD(Sitting, "problems and the route follow the edits") {
    CHECK(problems().empty());
    CHECK(session->preview().results().route.size() == 4);
    addBarrel();
    REQUIRE(problems().size() == 1);
    CHECK(problems().front().code == Code::ExitUnreachable);
}

TEST_CASE_METHOD(Sitting, "leaving with unsaved edits asks, and saves before it goes") {
    addBarrel();
    leave();
    answer("Cancel");
    CHECK_FALSE(left);
    leave();
    answer("Save");
    CHECK(left);
    CHECK(readFile(map, kMebibyte) == session->document().text());
}

TEST_CASE_METHOD(Sitting, "a bundle is written while editing goes on, and holds the map as it was saved") {
    const Path zip = folder / "hall.zip";
    session->bundle();
    REQUIRE(session->fileRequest);
    session->fileRequest->then(zip);
    addBarrel();
    runUntil([&] { return !session->questions.empty(); });
    CHECK(session->questions.front().title == "Bundled");
    CHECK(readFile(zip / "hall.json", kMebibyte) == kEditedHall);
}

TEST_CASE_METHOD(Sitting, "a save that fails says why, and does not leave") {
    addBarrel();
    std::filesystem::remove(map);
    std::filesystem::create_directory(map);
    leave();
    answer("Save");
    CHECK_FALSE(left);
    CHECK(session->hasUnsavedEdits());
    REQUIRE(session->questions.size() == 1);
    CHECK(session->questions.front().text.find("hall.json") != std::string::npos);
}

TEST_CASE_METHOD(Sitting, "edits that were never answered for are offered again, and those given up are not") {
    addBarrel();
    session.emplace(map, folder / "data");
    answer("Recover");
    CHECK(nameOf(session->document()[{3, 1}]) == "barrel");
    leave();
    answer("Don't save");
    session.emplace(map, folder / "data");
    CHECK(session->questions.empty());
}

TEST_CASE_METHOD(Sitting, "edits to a file that has changed since are not what Enter chooses, nor are they lost") {
    const std::string newer = R"(["######", "#@$$$X", "######"] )";
    const auto saysSo = [&] { return session->questions.front().text.find("has changed") != std::string::npos; };
    addBarrel();
    SECTION("before the editor opens") {
        folder.write("hall.json", newer);
        session.emplace(map, folder / "data");
    }
    SECTION("while it asks") {
        session.emplace(map, folder / "data");
        CHECK_FALSE(saysSo());
        folder.write("hall.json", newer);
    }
    runUntil(saysSo);
    answer(std::string(session->questions.front().answers.front().label));
    session->save();
    CHECK(readFile(map, kMebibyte) == newer);
    session.emplace(map, folder / "data");
    answer("Recover anyway");
    CHECK(nameOf(session->document()[{3, 1}]) == "barrel");
}

TEST_CASE_METHOD(Sitting, "a recovery copy appears after an edit, and a save leaves none") {
    const auto hasCopy = [&] { return exists(folder / "data/recovery") && !is_empty(folder / "data/recovery"); };
    addBarrel();
    runUntil(hasCopy);
    dab(session->document(), {2, 1}, thingBrush("coins"));
    session->update(1);
    session->save();
    CHECK_FALSE(hasCopy());
}

TEST_CASE_METHOD(Sitting, "a change on disk is asked about while there are unsaved edits") {
    addBarrel();
    folder.write("hall.json", R"(["######", "#@$$$X", "######"] )");
    runUntil([&] { return !session->questions.empty(); });
    answer("Take the file's");
    CHECK(nameOf(session->document()[{3, 1}]) == "coins");
}

TEST_CASE_METHOD(Sitting, "on a large map, strokes are painted in the background, in order, and none is lost") {
    folder.write("hall.json", "//" + std::string(200'000, '-') + '\n' + kEditedHall);
    session.emplace(map, folder / "data");
    const auto click = [&](Cell cell, const std::string& thing) {
        session->tools.choose(thingBrush(thing));
        session->tools.press(cell);
        session->endStroke();
        session->update(0);
    };
    const auto row = [&] { return rowsOf(session->document())[1]; };

    SECTION("the editor goes on meanwhile") {
        std::promise<void> permission;
        session->edit([given = permission.get_future().share()](Document& copy) {
            given.wait();
            dab(copy, {2, 1}, thingBrush("coins"));
        });
        session->update(1);
        CHECK(row() == "#@...X");
        CHECK_FALSE(session->isShown());
        permission.set_value();
        runUntil([&] { return session->isShown(); });
        CHECK(row() == "#@$..X");
    }
    SECTION("undoing and saving wait their turn") {
        click({2, 1}, "coins");
        CHECK(session->canUndo());
        click({3, 1}, "guard");
        click({4, 1}, "gold-key");
        session->later([&] { session->edit(&Document::undo); });
        session->later([&] { session->save(); });
        session->update(0);
        CHECK(readFile(map, kMebibyte).ends_with(R"("#@$e.X", "######"])"));
    }
    SECTION("a crop is dropped when the undo before it takes its selection away") {
        session->resize({0, 0, 12, 3});
        session->tools.selection = Rect{8, 0, 3, 3};
        session->later([&] { session->edit(&Document::undo); });
        session->later([&] { session->cropToSelection(); });
        session->update(0);
        CHECK(row() == "#@...X");
    }
    SECTION("closing keeps the last stroke") {
        click({2, 1}, "coins");
        session.emplace(map, folder / "data");
        answer("Recover");
        CHECK(row() == "#@$..X");
    }
    SECTION("an edit that fails says why, and changes nothing") {
        session->edit([](Document& copy) {
            dab(copy, {2, 1}, thingBrush("coins"));
            throw InputError(Code::TooLarge, "no room");
        });
        runUntil([&] { return !session->questions.empty(); });
        CHECK(session->questions.front().text == "no room");
        CHECK(row() == "#@...X");
    }
}

TEST_CASE_METHOD(Sitting, "a new map asks for a name, and before replacing a file") {
    session->newMap();
    session->save();
    REQUIRE(session->fileRequest);
    session->fileRequest->then(folder / "hall");
    CHECK(readFile(map, kMebibyte) == kEditedHall);
    answer("Replace");
    CHECK(readFile(map, kMebibyte) == newMapText("untitled"));
}

TEST_CASE_METHOD(Sitting, "every brush on offer loads, the images beside the map among them") {
    writePng(folder / "mural.png", RgbaImage({2, 2}, {rgb(0xffffff), 255}));
    folder.write("torn.png", "not an image");
    problems();
    const std::vector<Swatch> swatches =
        catalogueFor(session->document(), session->preview().loaded()->level->definitions, filesBeside(map));
    CHECK(std::ranges::count(swatches, wallBrush("mural.png"), &Swatch::brush) == 1);
    const MapReading reading = readMap(map, swatchMapOf(session->document(), swatches));
    CHECK(reading.level);
    CHECK(std::ranges::count(reading.problems, Code::UnknownKey, &Problem::code) == 0);
}

}  // namespace
}  // namespace castellan::editor
