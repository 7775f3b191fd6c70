#include <fmt/core.h>

#include <algorithm>

#include "game/persist/demo.hpp"
#include "tests/e2e/game_window.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;
namespace fs = std::filesystem;

namespace {

/// A door ahead, then a guard with the gold key and his back turned, the locked door and the exit.
constexpr const char* kTrial = R"({"name": "Trial", "kit": {"weapons": ["gatling"], "ammo": 99},
  "legend": {"k": {"thing": "guard", "drops": "gold-key", "ambush": true}},
  "grid": ["############",
           "#@.D...k.G.X",
           "############"]})";

constexpr const char* kYard = R"({"name": "Yard", "grid": ["###########",
                                                           "#.........#",
                                                           "#@........2",
                                                           "#.........#",
                                                           "####X######"]})";

}  // namespace

TEST_CASE("keys and the mouse move the view, and F2 switches the renderer") {
    const ScratchFolder home;
    GameWindow game(home, {"play", home.write("yard.json", kYard), "--size", "320x200"});
    REQUIRE(game.titleComesToHold("Yard (float)"));
    const Rect view{0, 50, 320, 50};
    const RgbaImage first = game.picture();

    game.hold("w");
    CHECK(comesTo(game, home, [](const World& world) { return cellAt(world.player.position) == Cell{9, 2}; }));
    game.release("w");
    CHECK(eventually([&] { return differingShare(first, game.picture(), view) > 0.5; }));

    game.moveMouseBy({100, 0});
    CHECK(comesTo(game, home, [](const World& world) { return world.player.angle.degrees() == Approx(12); }));
    game.hold("Left");
    CHECK(comesTo(game, home, [](const World& world) { return world.player.angle.degrees() > 180; }));
    game.release("Left");

    game.press("F2");
    CHECK(game.titleComesToHold("Yard (fixed)"));
    game.askToClose();
    CHECK(game.exitStatus() == 0);
    CHECK(game.output().empty());
}

TEST_CASE("from the title through a fight, a key, a locked door, a quick save and load, and the exit") {
    const ScratchFolder home;
    fs::create_directories(home / "data/castellan/campaigns");
    home.write("data/castellan/campaigns/level.json", kTrial);
    home.write("data/castellan/campaigns/mine.json",
               R"({"name": "Mine", "levels": [{"map": "level.json", "text": "Go."}]})");
    GameWindow game(home, {"--size", "320x200"});
    const auto until = [&](const std::function<bool(const World&)>& state) { REQUIRE(comesTo(game, home, state)); };
    const auto walkTo = [&](int x) {
        game.hold("w");
        until([&](const World& world) { return cellAt(world.player.position).x == x; });
        game.release("w");
    };

    game.press("Return");
    REQUIRE(game.titleComesToHold("Campaign"));
    game.press("Down Return");
    REQUIRE(game.titleComesToHold("Difficulty"));
    game.press("Up Return");
    REQUIRE(game.titleComesToHold("Trial - "));
    game.press("Escape");
    REQUIRE(game.titleComesToHold("Trial (float)"));

    walkTo(2);
    game.holdButton();
    game.press("e");
    until([](const World& world) { return world.found.kills == 1; });
    game.releaseButton();
    game.hold("w");
    REQUIRE(eventually([&] {
        const World world = currentWorld(game, home);
        if (world.doors[0].motion == Door::Motion::Shut) game.press("e");
        return cellAt(world.player.position).x == 8;
    }));
    game.release("w");
    const World saved = currentWorld(game, home);
    CHECK(saved.player.keys.size() == 1);

    const RgbaImage beforeTurning = game.picture();
    game.moveMouseBy({150, 0});
    REQUIRE(eventually([&] { return differingShare(beforeTurning, game.picture(), {0, 50, 320, 50}) > 0.5; }));
    game.press("F9 F2");
    REQUIRE(game.titleComesToHold("Trial (fixed)"));
    CHECK(currentWorld(game, home).player.angle == saved.player.angle);

    game.hold("w");
    game.press("e");
    walkTo(10);
    game.press("e");
    REQUIRE(game.titleComesToHold("Level complete"));
    game.press("Escape");
    REQUIRE(game.titleComesToHold("Victory"));
    game.press("End Return");
    CHECK(game.exitStatus() == 0);
}

TEST_CASE("losing the focus pauses, and a key let go meanwhile does not stick") {
    const ScratchFolder home;
    GameWindow game(home, {"play", home.write("yard.json", kYard), "--size", "320x200"});
    game.hold("Left");
    REQUIRE(comesTo(game, home, [](const World& world) { return world.player.angle != Angle{}; }));
    game.takeFocusAway();
    REQUIRE(game.titleComesToHold("paused"));
    game.release("Left");
    game.giveFocus();

    const World resumed = currentWorld(game, home);
    REQUIRE(comesTo(game, home, [&](const World& world) { return world.tick > resumed.tick + 20; }));
    CHECK(currentWorld(game, home).player.angle == resumed.player.angle);

    game.moveMouseBy({-50, 0});
    CHECK(comesTo(game, home, [&](const World& world) { return world.player.angle != resumed.player.angle; }));
}

TEST_CASE("a saved map shows in the window, and a broken one is reported") {
    const ScratchFolder home;
    const auto mapWithWall = [](const char* colour) {
        return fmt::format(R"({{"legend": {{"w": {{"wall": "{}"}}}}, "grid": ["#X#", "#@w", "###"]}})", colour);
    };
    GameWindow game(home, {"play", home.write("map.json", mapWithWall("#000000")), "--size", "320x200"});
    game.takeFocusAway();
    const auto isWhite = [&] { return game.picture()[{20, 90}].colour.g > 220; };
    REQUIRE(!isWhite());

    writeFileAtomically(home / "map.json", mapWithWall("#ffffff"));
    CHECK(eventually(isWhite));

    home.write("map.json", mapWithWall("brik"));
    CHECK(eventually([&] { return game.output().find("did you mean \"brick\"") != std::string::npos; }));
    CHECK(eventually([&] { return game.picture()[{160, 40}].colour.b < 200; }));
    CHECK(isWhite());
}

TEST_CASE("closing the window writes the demo, which can then be watched") {
    const ScratchFolder home;
    {
        GameWindow game(home,
                        {"play", home.write("yard.json", kYard), "--size", "320x200", "--record", home / "run.demo"});
        game.hold("w");
        REQUIRE(comesTo(game, home, [](const World& world) { return cellAt(world.player.position).x > 3; }));
        GENERATE(true, false) ? game.askToClose() : game.destroy();
        REQUIRE(game.exitStatus() == 0);
    }
    CHECK(std::ranges::count(readDemo(home / "run.demo").commands, Command{kFullThrottle}) > 10);

    GameWindow watched(home, {"replay", home / "run.demo", "--watch", "--size", "320x200"});
    CHECK(watched.exitStatus() == 0);
}
