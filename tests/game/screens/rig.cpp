#include "tests/game/screens/rig.hpp"

#include <cmath>

#include "engine/core/json.hpp"
#include "game/screens/problem_text.hpp"
#include "tests/support/environment.hpp"

namespace castellan {

std::string mapText(std::initializer_list<std::string_view> rows, std::string_view more) {
    std::string grid;
    for (const std::string_view row : rows) grid += (grid.empty() ? "" : ",") + jsonString(row);
    return "{" + std::string(more) + "\"grid\": [" + grid + "]}";
}

Rig::Rig() {
    setEnvironmentVariable("ALSOFT_DRIVERS", "null");
}

void Rig::launch(const ScreenMaker& first) {
    if (game_) game_->stop();
    game_.reset();
    game_ = std::make_unique<Game>(UserFolders{home / "config", home / "data"}, Overrides{});
    game_->start(first);
}

void Rig::play(std::string_view map, CampaignState state) {
    static std::shared_ptr<const LevelAssets> decoded;
    const LoadedLevel loaded = loadLevel(home.write("map.json", map), {.earlier = decoded.get()});
    decoded = loaded.assets;
    if (!loaded.level) throw std::runtime_error(worstProblemText(loaded.problems));
    launch([&](Context& context) { return enterLevel(context, loaded, state); });
}

void Rig::press(Key key) {
    send(pressOf(key));
    send(releaseOf(key));
}

void Rig::wait(double seconds, int framesPerSecond) {
    for (long frame = std::lround(seconds * framesPerSecond); frame > 0 && game().running(); --frame) {
        game().update(1.0 / framesPerSecond);
    }
}

void Rig::holdFor(Key key, double seconds) {
    send(pressOf(key));
    wait(seconds);
    send(releaseOf(key));
}

Menu& Rig::menu() {
    if (auto* top = dynamic_cast<Menu*>(&game().top())) return *top;
    throw std::runtime_error("not in a menu, but in " + title());
}

CampaignScreen& Rig::playing() {
    if (auto* top = dynamic_cast<CampaignScreen*>(&game().top())) return *top;
    throw std::runtime_error("not playing, but in " + title());
}

void Rig::goTo(std::string_view label) {
    for (std::size_t steps = menu().rows().size(); steps > 0; --steps) {
        press(Key::Down);
        if (menu().rows()[menu().selected()].label == label) return;
    }
    throw std::runtime_error(title() + " does not offer " + std::string(label));
}

void Rig::choose(std::string_view label) {
    goTo(label);
    press(Key::Enter);
}

void Rig::takeExit() {
    press(Key::E);
    wait(5);
    press(Key::Enter);
}

}  // namespace castellan
