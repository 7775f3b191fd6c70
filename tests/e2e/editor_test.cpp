#include <algorithm>

#include "tests/e2e/game_window.hpp"
#include "tests/support/catch.hpp"
#include "tools/cli/commands.hpp"

using namespace castellan;
namespace fs = std::filesystem;

namespace {

constexpr Size kNewMap{24, 20};
constexpr Rgb kAroundTheMap = rgb(0x0b0c0e);
constexpr const char* kHall = R"(["#######", // a hall
 "#@....X",
 "#######"])";

template <class Wanted>
Rect boundsOf(Rect within, Wanted wanted) {
    Pixel least{within.right(), within.bottom()};
    Pixel most;
    forEachCell(within, [&](Pixel at) {
        if (!wanted(at)) return;
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    });
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/// Finds the map in the window by looking, and then points at its cells.
class Editor : public GameWindow {
public:
    Editor(const ScratchFolder& home, const Path& map, Size cells)
        : GameWindow(home, {"edit", map, "--size", "800x500"}), cells_(cells) {
        pointAt({1, 1});
    }

    void findMap() {
        REQUIRE(eventually([&] {
            const RgbaImage shown = picture();
            const auto isAround = [&](Pixel at) { return shown.contains(at) && shown[at].colour == kAroundTheMap; };
            // A lone pixel of that colour may be part of a thumbnail.
            const Rect plan = boundsOf(rectOf(shown.size()), [&](Pixel at) {
                return isAround(at) && (isAround(at + Pixel{100, 0}) || isAround(at - Pixel{100, 0})) &&
                       (isAround(at + Pixel{0, 2}) || isAround(at - Pixel{0, 2}));
            });
            map_ = boundsOf(plan, [&](Pixel at) { return !isAround(at); });
            return !plan.empty();
        }));
    }
    Pixel pixelOf(Cell cell) const {
        return {map_.x + (2 * cell.x + 1) * map_.width / (2 * cells_.width),
                map_.y + (2 * cell.y + 1) * map_.height / (2 * cells_.height)};
    }
    void drag(Cell from, Cell to) {
        pointAt(pixelOf(from));
        holdButton();
        pointAt(pixelOf(to));
        releaseButton();
    }
    void take(const std::string& brush) {
        press("ctrl+f");
        type(brush);
        press("Return");
    }
    void place(const std::string& brush, Cell cell) {
        take(brush);
        click(pixelOf(cell));
    }

private:
    Size cells_;
    Rect map_;
};

}  // namespace

TEST_CASE("a level drawn with the mouse and keys passes check and solve") {
    const ScratchFolder home;
    const Path map = home / "drawn.json";
    Editor editor(home, map, kNewMap);
    editor.findMap();
    editor.drag({7, 5}, {14, 13});
    editor.take("wood");
    editor.drag({14, 7}, {20, 11});
    editor.place("door", {7, 9});
    editor.place("gold door", {14, 9});
    editor.place("gold key", {10, 6});
    editor.place("guard", {18, 8});
    editor.place("exit switch", {20, 9});
    editor.place("barrel", {19, 9});
    editor.press("ctrl+z ctrl+z ctrl+y ctrl+s");

    REQUIRE(comesToHold(map, "##.@...D......G.....X###"));
    CHECK(comesToHold(map, "##.....#......3...e.3###"));
    CHECK(comesToHold(map, "########..g...##########"));
    CHECK(runCheck({{map}}) == kDone);
    CHECK(runSolve({map}) == kDone);
    editor.askToClose();
    CHECK(editor.exitStatus() == 0);
}

TEST_CASE("the wheel moves the floor under the pointer, and one undo takes the notches back") {
    constexpr int kWheelUp = 4;
    constexpr int kWheelDown = 5;
    constexpr Pixel kFloorInView{680, 215};
    const ScratchFolder home;
    const Path map = home.write("hall.json", kHall);
    Editor editor(home, map, {7, 3});
    editor.findMap();
    // The first notch puts another cell's step under the pointer, but the wheel keeps hold of its floor.
    for (int notch = 0; notch < 2; ++notch) editor.click(kFloorInView, kWheelDown);
    editor.hold("shift");
    editor.click(kFloorInView, kWheelUp);
    editor.release("shift");
    editor.press("ctrl+s");
    REQUIRE(comesToHold(map, R"("y": 1, "width": 1, "height": 1, "floor-height": -0.4375, "ceiling-height": 1})"));

    editor.press("ctrl+z ctrl+s");
    CHECK(eventually([&] { return readFile(map, kMebibyte) == kHall; }));
}

TEST_CASE("unsaved edits outlive playing and a crash, and closing asks about them") {
    const ScratchFolder home;
    const Path map = home.write("hall.json", kHall);
    {
        Editor editor(home, map, {7, 3});
        editor.findMap();
        editor.place("coins", {3, 1});
        editor.press("p");
        REQUIRE(editor.titleComesToHold("float"));
        editor.press("Escape");
        REQUIRE(editor.titleComesToHold("hall.json*"));
    }
    CHECK(readFile(map, kMebibyte) == kHall);

    Editor editor(home, map, {7, 3});
    editor.stillPicture();
    editor.press("Return");
    REQUIRE(editor.titleComesToHold("hall.json*"));
    editor.askToClose();
    editor.stillPicture();
    REQUIRE(editor.isRunning());
    editor.press("Return");
    CHECK(editor.exitStatus() == 0);
    CHECK(comesToHold(map, "// a hall\n \"#@.$..X\""));
}

TEST_CASE("a file that does not parse is left alone, and opens once it is mended") {
    const ScratchFolder home;
    const Path map = home.write("hall.json", "[\"#@X");
    Editor editor(home, map, {7, 3});
    editor.press("ctrl+s");
    editor.stillPicture();
    CHECK(readFile(map, kMebibyte) == "[\"#@X");

    home.write("hall.json", kHall);
    editor.findMap();
    editor.take("wood");
    editor.click({680, 155});  // In the 3D view: the far wall.
    editor.press("ctrl+s");
    CHECK(comesToHold(map, "#@....3"));
}
