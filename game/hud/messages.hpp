#pragma once

#include "game/hud/canvas.hpp"
#include "game/hud/feedback.hpp"
#include "game/hud/hud.hpp"

namespace castellan::hud {

/// All that the HUD says in passing.
struct Messages {
    struct Line {
        ShortText text;
        int repeats = 1;
        Countdown countdown;
    };

    using Log = std::array<Line, 4>;  ///< Oldest first.

    Log log;
    Log captions;
    Line notice;  ///< What must not be missed, in the middle of the view.
    ColourIndex noticeColour = 0;
    std::string_view page;    ///< Of the map's own text.
    std::string_view unread;  ///< The pages after it.
    int pageWidth = 0;
    std::optional<Position> sign;  ///< Of a text that was asked for, which goes when the player walks off.
    Countdown reading;
    Countdown glance;  ///< What a lever says is not cut short before this, even by the fight that it starts.
    Countdown title;
};

/// Pixels of the frame to one of text, where the rest of the HUD has `scale`.
int textScale(int scale, TextSize size);

/// Adding the last line again counts it instead.
void addLine(Messages::Log& log, const ShortText& text);

void observe(Messages& messages, const World& world, const Art& art, const HudOptions& options = {});

/// At the right, rising from the foot of the view.
void drawCaptions(const Canvas& canvas, const Messages& messages, int bottomMargin);

void drawLog(const Canvas& canvas, const Messages& messages, int top, int width);

/// The level's name, the notice and, at the foot of the view, the map's text.
void drawAnnouncements(const Canvas& canvas, const Messages& messages, std::string_view levelName, int bottomMargin);

}  // namespace castellan::hud
