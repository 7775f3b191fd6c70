#include "game/screens/campaign/pause_menu.hpp"

#include <fmt/core.h>
#include "game/screens/menu/choice_menu.hpp"
#include "game/screens/settings/options_menu.hpp"
#include "game/screens/title/title.hpp"

namespace castellan {
namespace {

Choice loadChoice(Context& context, const PausedGame& game) {
    return {"Load game", [&context, game] { return opening(loadMenu(context, game.backdrop, game.load)); }};
}

}  // namespace

ScreenPtr pauseMenu(Context& context, const PausedGame& game) {
    const auto afterAsking = [&](const Choice& choice) {
        return Choice{choice.label, [&context, game, choice] {
                          return opening(confirmationBox(context, game.backdrop, choice.label,
                                                         "What you have not saved will be lost.", choice));
                      }};
    };
    return choiceMenu(context, game.backdrop, {.heading = "Paused", .width = 150},
                      {{"Resume", closing},
                       {"Save game", [&context, game] { return opening(saveMenu(context, game.backdrop, game.save)); }},
                       loadChoice(context, game),
                       {"Options", [&context, game] { return opening(optionsMenu(context, game.backdrop)); }},
                       afterAsking({"Restart level", game.restartLevel}),
                       afterAsking(titleChoice(context)),
                       afterAsking({"Quit", quitting})});
}

ScreenPtr gameOverMenu(Context& context, const PausedGame& game, int score) {
    return choiceMenu(context, game.backdrop, {"Game over", fmt::format("You scored {}.", score), 170},
                      {{"Try the level again", game.restartLevel, "With new lives, and no score."},
                       loadChoice(context, game),
                       titleChoice(context)});
}

}  // namespace castellan
