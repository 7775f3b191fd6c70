#pragma once

#include "game/content/level.hpp"
#include "game/screens/menu/menu.hpp"

namespace castellan {

struct Choice {
    std::string label;
    std::function<Transition()> take;
    std::string help;
};

/// A fixed list of ways on. Going back closes it, unless `back` says otherwise.
ScreenPtr choiceMenu(Context& context, Backdrop backdrop, MenuStyle style, std::vector<Choice> choices,
                     int selected = 0, std::function<Transition()> back = {});

/// Offers `action`, or to cancel.
ScreenPtr confirmationBox(Context& context, Backdrop backdrop, std::string heading, std::string body, Choice action);

/// Says what went wrong, until it is closed.
ScreenPtr messageBox(Context& context, Backdrop backdrop, std::string heading, std::string body);

constexpr std::string_view labelOf(Difficulty difficulty) {
    constexpr std::array kLabels{"Easy", "Medium", "Hard"};
    return kLabels[static_cast<int>(difficulty)];
}

}  // namespace castellan
