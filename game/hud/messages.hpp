#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"

namespace castellan::hud {

/// All that the HUD says in passing.
struct Messages {
    struct Line {
        ShortText text;
        int repeats = 1;
        Countdown countdown;
    };

    std::array<Line, 4> log;  ///< Oldest first.
    Line notice;              ///< What must not be missed, in the middle of the view.
    ColourIndex noticeColour = 0;
    std::string_view page;    ///< Of the map's own text.
    std::string_view unread;  ///< The pages after it.
    Countdown reading;
    Countdown title;
};

/// Saying the last line again counts it instead.
void say(Messages& messages, const ShortText& text);

void observe(Messages& messages, const World& world, const Art& art);

void drawLog(const Canvas& canvas, const Messages& messages, int top, int width);

/// The level's name, the notice and, at the foot of the view, the map's text.
void drawAnnouncements(const Canvas& canvas, const Messages& messages, std::string_view levelName, int bottomMargin);

}  // namespace castellan::hud
