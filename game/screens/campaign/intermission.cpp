#include <algorithm>

#include "game/screens/campaign/interlude.hpp"
#include "game/sim/player/exit.hpp"

namespace castellan {
namespace {

class Intermission : public Interlude {
public:
    Intermission(Context& shared, const World& world, NextScreen next)
        : Interlude(shared, tallyBackdrop(shared),
                    world.outcome == Outcome::ExitedSecretly ? "A secret way out" : "Level complete", std::move(next)),
          name_(world.level->name),
          tally_(tallyOf(world)),
          par_(world.level->parSeconds),
          score_(world.player.score),
          shares_{{{"Kills", world.found.kills, world.total.kills, tally_.killPercent},
                   {"Secrets", world.found.secrets, world.total.secrets, tally_.secretPercent},
                   {"Treasure", world.found.treasure, world.total.treasure, tally_.treasurePercent}}} {}

    void update(double elapsedSeconds) override {
        const int before = static_cast<int>(seconds / kSecondsPerLine);
        Interlude::update(elapsedSeconds);
        if (before < kLines && static_cast<int>(seconds / kSecondsPerLine) != before) context.audio.play("pickup-ammo");
    }

private:
    static constexpr double kSecondsPerLine = 0.5;
    static constexpr int kLines = 5;

    struct Share {
        std::string_view label;
        int found;
        int total;
        int percent;
    };

    double duration() const override { return kSecondsPerLine * kLines; }
    Rect panelArea() const override { return {36, 38, 248, 136}; }
    /// As much of a figure as has been counted up by now.
    int counted(int whole, int line) const {
        return static_cast<int>(whole * std::clamp(seconds / kSecondsPerLine - line, 0.0, 1.0));
    }

    void drawPage(Canvas& canvas, Rect panel) override {
        const int left = panel.x + 14;
        const int right = panel.right() - 14;
        canvas.text(fitted(context.font, name_, right - left), {kMiddle, panel.y + 8}, Ink::Bright, Align::Centre);
        canvas.fill({left, panel.y + 22, right - left, 1}, Ink::Bronze);

        int y = panel.y + 28;
        for (int line = 0; line < 3; ++line, y += 15) {
            const Share& share = shares_[line];
            canvas.text(share.label, {left, y}, Ink::Plain);
            if (share.total == 0) {
                canvas.text("none here", {right, y}, Ink::Dull, Align::Right);
                continue;
            }
            const int percent = counted(share.percent, line);
            const Ink ink = percent == 100 ? Ink::Gold : Ink::Brass;
            const Rect bar{left + 58, y + 3, 76, 5};
            canvas.outline(grown(bar, 1), Ink::Bronze);
            canvas.fill({bar.x, bar.y, bar.width * percent / 100, bar.height}, ink);
            canvas.text(shortText("{}/{}", counted(share.found, line), share.total), {right - 36, y}, Ink::Plain,
                        Align::Right);
            canvas.text(shortText("{}%", percent), {right, y}, ink, Align::Right);
        }

        canvas.text("Time", {left, y}, Ink::Plain);
        if (par_) canvas.text(shortText("par {}", clockText(*par_).view()), {left + 58, y}, Ink::Plain);
        canvas.text(clockText(counted(tally_.seconds, 3)), {right, y}, tally_.timeBonus > 0 ? Ink::Gold : Ink::Brass,
                    Align::Right);
        canvas.fill({left, y + 16, right - left, 1}, Ink::Bronze);

        const int bonus = tally_.completionBonus + tally_.timeBonus;
        canvas.text("Bonus", {left, y + 22}, Ink::Plain);
        canvas.text(shortText("{}", counted(bonus, 4)), {right, y + 22}, Ink::Brass, Align::Right);
        canvas.text("Score", {left, y + 37}, Ink::Bright);
        canvas.text(shortText("{}", score_ - bonus + counted(bonus, 4)), {right, y + 37}, Ink::Gold, Align::Right);
    }

    std::string name_;
    Tally tally_;
    std::optional<int> par_;
    int score_;
    std::array<Share, 3> shares_;
};

}  // namespace

ScreenPtr intermission(Context& context, const World& world, NextScreen next) {
    return std::make_unique<Intermission>(context, world, std::move(next));
}

}  // namespace castellan
