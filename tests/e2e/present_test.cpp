#include <fmt/core.h>

#include "tests/e2e/game_window.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;
namespace fs = std::filesystem;

namespace {

/// Once the level's name has faded, nothing in view moves.
GameWindow stillGame(const ScratchFolder& home, bool shader, std::vector<std::string> flags) {
    fs::create_directories(home / "config/castellan");
    home.write(
        "config/castellan/settings.json",
        fmt::format(R"({{"shader": {}, "renderer-overlay": false, "status-bar": "off", "lines": 200}})", shader));
    const Path map = home.write("map.json", R"({"floor": "flagstone", "player": {"x": 1.3, "y": 1.4, "angle": 20},
        "kit": {"weapons": []}, "grid": ["#23####", "#.....2", "#..3..X", "#######"]})");
    flags.insert(flags.begin(), {"play", map});
    return {home, flags};
}

RgbaImage screenshotOf(GameWindow& game, const ScratchFolder& home) {
    const Path file = home / "data/castellan/screenshots/castellan-0001.png";
    game.press("F12");
    REQUIRE(eventually([&] { return fs::exists(file); }));
    return readImage(file);
}

/// Whether the window shows the frame's pixel under the centre of each of its own. Rows where words come and go
/// are left out.
bool shows(const RgbaImage& window, const RgbaImage& frame, Rect place) {
    if (window.width() < place.right() || window.height() < place.bottom()) return false;
    int wrong = 0;
    forEachCell(place, [&](Pixel at) {
        const Pixel from{(2 * (at.x - place.x) + 1) * frame.width() / (2 * place.width),
                         (2 * (at.y - place.y) + 1) * frame.height() / (2 * place.height)};
        wrong += from.y > frame.height() / 3 && window[at] != frame[from];
    });
    return wrong == 0;
}

}  // namespace

TEST_CASE("the shader and the processor both show exactly the frame, at any scale") {
    const bool shader = GENERATE(true, false);
    const ScratchFolder home;
    GameWindow game = stillGame(home, shader, {"--size", "322x202"});
    const RgbaImage frame = screenshotOf(game, home);
    REQUIRE(frame.size() == Size{322, 202});
    CHECK(eventually([&] { return shows(game.picture(), frame, {0, 0, 322, 202}); }));

    game.resize({483, 303});
    CHECK(eventually([&] { return shows(game.picture(), frame, {0, 0, 483, 303}); }));

    game.resize({844, 404});
    CHECK(eventually([&] { return shows(game.picture(), frame, {100, 0, 644, 404}); }));
    CHECK(game.picture()[{50, 200}].colour == rgb(0));
}

TEST_CASE("the frame follows the window to 32:9") {
    const ScratchFolder home;
    GameWindow game = stillGame(home, true, {});
    game.resize({1024, 288});
    REQUIRE(eventually([&] { return game.picture().size() == Size{1024, 288}; }));
    const RgbaImage frame = screenshotOf(game, home);
    REQUIRE(frame.size() == Size{1024, 288});
    CHECK(eventually([&] { return shows(game.picture(), frame, {0, 0, 1024, 288}); }));
}

TEST_CASE("F11 goes to full screen and back, and keys still work") {
    const ScratchFolder home;
    GameWindow game = stillGame(home, true, {"--size", "320x200"});
    game.press("F11");
    REQUIRE(eventually([&] { return game.picture().width() > 320; }));
    game.giveFocus();
    game.press("F11");
    REQUIRE(eventually([&] { return game.picture().size() == Size{320, 200}; }));
    game.giveFocus();
    game.press("F2");
    CHECK(game.titleComesToHold("(fixed)"));
}
