#include "tests/e2e/desktop.hpp"

#include "tests/e2e/game_window.hpp"
#include "tests/e2e/x_display.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

constexpr const char* kCourt = R"({"name": "Court", "grid": ["#####", "#...#", "#.@.X", "#...#", "#####"]})";

// X's keycodes, by what a US keyboard has there.
const std::string kPlaceQ = "24";
const std::string kPlaceW = "25";
const std::string kPlaceA = "38";
const std::string kPlaceS = "39";
const std::string kPlaceD = "40";
const std::string kPlaceLeftBracket = "34";
const std::string kControl = "37";

GameWindow playCourt(const ScratchFolder& home) {
    return {home, {"play", home.write("court.json", kCourt), "--size", "320x200"}};
}

bool pointerIsGrabbed() {
    if (!x11::grabPointer()) return true;
    x11::releasePointer();
    return false;
}

bool pointerComesFree() {
    return eventually([] { return !pointerIsGrabbed(); });
}

bool lies(Rect inner, Rect outer) {
    return !inner.empty() && intersection(inner, outer) == inner;
}

}  // namespace

TEST_CASE("the pointer is held in play, and only then") {
    Desktop desktop;
    const ScratchFolder home;
    GameWindow game = playCourt(home);
    const auto checkHeld = [&] {
        REQUIRE(eventually(pointerIsGrabbed));
        const Angle before = currentWorld(game, home).player.angle;
        game.moveMouseBy({700, 0});
        CHECK(game.area().contains(x11::pointer()));
        CHECK(comesTo(game, home, [&](const World& world) { return world.player.angle != before; }));
    };
    const auto switchAway = [] {
        const x11::WindowId other = x11::openWindow({900, 100, 100, 100});
        REQUIRE(eventually([&] { return x11::focusedWindow() == other; }));
    };
    checkHeld();

    for (int round = 0; round < 2; ++round) {
        game.press("Escape");
        CHECK(pointerComesFree());
        game.press("Escape");
        checkHeld();
    }

    switchAway();
    REQUIRE(game.titleComesToHold("paused"));
    CHECK(pointerComesFree());
    game.giveFocus();
    game.press("w");
    checkHeld();

    game.press("Escape");
    REQUIRE(game.titleComesToHold("Paused"));
    switchAway();
    game.giveFocus();
    game.press("Down Down Down Return");
    REQUIRE(eventually([&] { return game.title().find("Paused") == std::string::npos; }));
    CHECK(!pointerIsGrabbed());
}

TEST_CASE("a pointer that another program has is taken once it is let go") {
    Desktop desktop;
    const ScratchFolder home;
    REQUIRE(x11::grabPointer());
    GameWindow game = playCourt(home);
    REQUIRE(game.titleComesToHold("Court"));
    game.moveMouseBy({100, 0});
    CHECK(currentWorld(game, home).player.angle == Angle{});
    x11::releasePointer();
    CHECK(eventually(pointerIsGrabbed));
}

TEST_CASE("the keys that walk keep their places in every layout") {
    Desktop desktop;
    const ScratchFolder home;
    desktop.setLayout("fr");
    GameWindow game = playCourt(home);
    const auto walks = [&](const std::string& key, Cell to) {
        game.hold(key);
        CHECK(comesTo(game, home, [&](const World& world) { return cellAt(world.player.position) == to; }));
        game.release(key);
    };
    walks(kPlaceA, {2, 1});
    for (const char* layout : {"fr", "ru", "gr"}) {
        CAPTURE(layout);
        desktop.setLayout(layout);
        walks(kPlaceW, {3, 1});
        walks(kPlaceD, {3, 3});
        walks(kPlaceS, {1, 3});
        walks(kPlaceA, {1, 1});
    }
}

TEST_CASE("keys are named as the layout in force names them") {
    Desktop desktop;
    const ScratchFolder home;
    desktop.setLayout("us,fr");
    const Path settings = home / "config/castellan/settings.json";
    GameWindow game = playCourt(home);
    game.press("Escape");
    REQUIRE(game.titleComesToHold("Paused"));
    game.press("Down Down Down Return");
    REQUIRE(game.titleComesToHold("Options"));
    game.press("Down Down Down Down Return");
    REQUIRE(game.titleComesToHold("Keys"));

    // Forward is bound, and then left, so that only its key's name can differ between pictures.
    const Rect forwardsKey{113, 40, 64, 12};
    const auto bindForward = [&](const std::string& key, const std::string& stored) {
        game.press("Home Return " + key + " Down Down");
        REQUIRE(comesToHold(settings, R"("forward": [")" + stored));
    };
    bindForward(kPlaceQ, "Q");
    game.press("Delete");
    REQUIRE(comesToHold(settings, R"("strafe-left": ["None")"));
    // A change is stored before it is drawn, so one more shows that it has been.
    game.press("Down Delete");
    REQUIRE(comesToHold(settings, R"("strafe-right": ["None")"));
    const RgbaImage namedQ = game.picture();
    bindForward(kPlaceA, "A");
    REQUIRE(eventually([&] { return differingShare(namedQ, game.picture(), forwardsKey) > 0; }));
    x11::switchLayout(1);
    CHECK(eventually([&] { return differingShare(namedQ, game.picture(), forwardsKey) == 0; }));

    desktop.setLayout("fr");
    bindForward(kPlaceLeftBracket, "[");  // A dead key.
}

TEST_CASE("the editor's shortcuts go by Latin letters, and otherwise by place") {
    Desktop desktop;
    const ScratchFolder home;
    const auto [layout, quit] = GENERATE(std::pair{"fr", kPlaceA}, std::pair{"ru", kPlaceQ});
    desktop.setLayout(layout);
    GameWindow editor(home, {"edit", home / "new.json", "--size", "640x400"});
    editor.press(kControl + "+" + kPlaceS);
    CHECK(comesToHold(home / "new.json", "grid"));
    editor.press(kControl + "+" + quit);
    const std::optional<int> status = editor.exitStatus();
    INFO(editor.output());
    CHECK(status == 0);
}

TEST_CASE("the first window lies whole on the monitor that has the pointer") {
    Desktop desktop;
    const ScratchFolder home;
    const Rect monitor = GENERATE(Desktop::kLeftMonitor, Desktop::kRightMonitor);
    desktop.movePointer({monitor.x + 50, monitor.y + 50});
    const GameWindow game(home, {});
    CHECK(eventually([&] { return lies(game.area(), monitor); }));
}

TEST_CASE("full screen fills the window's own monitor, once for each press, and gives its place back") {
    Desktop desktop;
    const ScratchFolder home;
    GameWindow game = playCourt(home);
    REQUIRE(game.titleComesToHold("Court"));
    game.moveTo({900, 70});
    REQUIRE(eventually([&] { return lies(game.area(), Desktop::kRightMonitor); }));
    const Rect place = game.area();

    game.hold("F11");
    REQUIRE(eventually([&] { return game.area() == Desktop::kRightMonitor; }));
    // Some window managers take the focus for a moment.
    game.takeFocusAway();
    game.giveFocus();
    const int repeatsBefore = x11::keyPressesIn(game.window());
    CHECK(eventually([&] {
        REQUIRE(game.area() == Desktop::kRightMonitor);
        return x11::keyPressesIn(game.window()) > repeatsBefore + 20;
    }));
    game.release("F11");
    CHECK(currentWorld(game, home).player.angle == Angle{});
    CHECK(eventually(pointerIsGrabbed));

    game.press("Escape");
    CHECK(pointerComesFree());
    CHECK(game.area() == Desktop::kRightMonitor);
    game.press("alt+Return");
    CHECK(eventually([&] { return game.area() == place; }));
}
