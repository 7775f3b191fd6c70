#pragma once

#include <initializer_list>

#include "game/app/game.hpp"
#include "game/screens/campaign/campaign_screen.hpp"
#include "tests/support/scratch_folder.hpp"

namespace castellan {

/// A map whose rows are given; `more` is further members, each followed by a comma.
std::string mapText(std::initializer_list<std::string_view> rows, std::string_view more = "");

/// The whole game, without a window or a clock, in a home folder of its own.
class Rig {
public:
    Rig();

    /// As if the program had ended and been started again, at that screen.
    void launch(const ScreenMaker& first);
    /// Writes map.json and plays it.
    void play(std::string_view map, CampaignState state = {});

    void send(const Input& input) { game().handle(input); }
    void press(Key key);
    void wait(double seconds, int framesPerSecond = kTicksPerSecond);
    void holdFor(Key key, double seconds);
    /// Goes down the menu to that row; `choose` then takes it.
    void goTo(std::string_view label);
    void choose(std::string_view label);
    /// From in front of the switch to the screen after the intermission.
    void takeExit();

    Game& game() { return *game_; }
    Context& context() { return game().context(); }
    std::string title() { return std::string(game().top().windowRequest().title.view()); }
    Menu& menu();
    CampaignScreen& playing();
    const Player& player() { return playing().world().player; }

    ScratchFolder home;

private:
    std::unique_ptr<Game> game_;
};

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace castellan
