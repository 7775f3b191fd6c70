#include <cstdlib>

#include "engine/core/system.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

TEST_CASE("with no home the game says so once and plays, and a save that is asked for says why it failed") {
    const Rig rig;
    const Path home = homeFolder();
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) unsetenv(name);
    Game game({userConfigFolder(), userDataFolder()}, {});
    setenv("HOME", home.c_str(), 1);
    std::string& notice = game.context().notice;
    CHECK(holds(notice, "settings and saves cannot be stored"));

    notice.clear();
    const LoadedLevel loaded = loadLevel(rig.home / "map.json", mapText({"####", "#@.X", "####"}));
    game.start([&](Context& context) { return enterLevel(context, loaded, {}); });
    game.handle(pressOf(Key::F11));
    for (int frame = 0; frame < 10; ++frame) game.update(0.1);
    CHECK(game.context().settings.fullScreen);
    CHECK(notice.empty());

    game.handle(pressOf(Key::F5));
    CHECK(notice == "Not saved: there is no home folder; set HOME");
}
