#include "game/screens/campaign/interludes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/screens/menu/effect_backdrop.hpp"
#include "game/sim/tally.hpp"

namespace castellan {
namespace {

constexpr int kMiddle = kInterfaceSize.width / 2;

/// Pages that each take a while to show all that they hold.
class Interlude : public Screen {
public:
    void handle(const Input& input) override {
        if (input.kind != Input::Kind::Press || input.repeat) return;
        const MenuMove move = menuMoveOf(input.place);
        const std::optional<Intent> intent = context.settings.bindings.intentOf(input.place);
        const bool goesOn = move == MenuMove::Choose || input.key == Key::MouseLeft || intent == Intent::Use;
        if (!goesOn && move != MenuMove::Back) return;
        if (goesOn && seconds < duration()) {
            seconds = duration();
            return;
        }
        context.audio.play("menu-select");
        if (move == MenuMove::Back || !turnPage()) go(onward_());
    }

    void update(double elapsedSeconds) override { seconds += elapsedSeconds; }

    void draw(Framebuffer& frame, Palette& palette) override {
        backdrop_(frame);
        Canvas canvas(frame, context, palette);
        const Rect panel = panelArea();
        canvas.heading(heading_, panel.y - 26);
        canvas.panel(panel);
        drawPage(canvas, panel);
        if (seconds < duration()) return;
        canvas.caption(context.usingGamepad ? "Press A" : "Press Enter", panel.bottom() + 6, Ink::Gold);
    }

    Wishes wishes() const override { return {.title = heading_}; }

protected:
    Interlude(Context& shared, Backdrop backdrop, std::string heading, std::function<Transition()> onward)
        : context(shared), backdrop_(std::move(backdrop)), heading_(std::move(heading)), onward_(std::move(onward)) {}

    virtual double duration() const = 0;
    virtual Rect panelArea() const = 0;
    virtual void drawPage(Canvas& canvas, Rect panel) = 0;
    /// False if this is the last.
    virtual bool turnPage() { return false; }

    Context& context;
    double seconds = 0;  ///< On this page.

private:
    Backdrop backdrop_;
    std::string heading_;
    std::function<Transition()> onward_;
};

class Intermission : public Interlude {
public:
    Intermission(Context& shared, const World& world, std::function<Transition()> onward)
        : Interlude(shared, tallyBackdrop(shared),
                    world.outcome == Outcome::ExitedSecretly ? "A secret way out" : "Level complete",
                    std::move(onward)),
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
            canvas.text(fmt::format("{}/{}", counted(share.found, line), share.total), {right - 36, y}, Ink::Plain,
                        Align::Right);
            canvas.text(fmt::format("{}%", percent), {right, y}, ink, Align::Right);
        }

        canvas.text("Time", {left, y}, Ink::Plain);
        if (par_) canvas.text("par " + clockText(*par_), {left + 58, y}, Ink::Plain);
        canvas.text(clockText(counted(tally_.seconds, 3)), {right, y}, tally_.timeBonus > 0 ? Ink::Gold : Ink::Brass,
                    Align::Right);
        canvas.fill({left, y + 16, right - left, 1}, Ink::Bronze);

        const int bonus = tally_.completionBonus + tally_.timeBonus;
        canvas.text("Bonus", {left, y + 22}, Ink::Plain);
        canvas.text(std::to_string(counted(bonus, 4)), {right, y + 22}, Ink::Brass, Align::Right);
        canvas.text("Score", {left, y + 37}, Ink::Bright);
        canvas.text(std::to_string(score_ - bonus + counted(bonus, 4)), {right, y + 37}, Ink::Gold, Align::Right);
    }

    std::string name_;
    Tally tally_;
    std::optional<int> par_;
    int score_;
    std::array<Share, 3> shares_;
};

class Story : public Interlude {
public:
    Story(Context& shared, Backdrop backdrop, std::string heading, std::string_view text,
          std::function<Transition()> onward)
        : Interlude(shared, std::move(backdrop), std::move(heading), std::move(onward)) {
        while (!text.empty()) lines_.emplace_back(takeLine(shared.font, text, kTextWidth));
    }

private:
    static constexpr int kTextWidth = 264;
    static constexpr int kLineHeight = 12;
    static constexpr std::size_t kLinesPerPage = 10;
    static constexpr double kLettersPerSecond = 70;

    std::span<const std::string> page() const {
        return std::span(lines_).subspan(firstLine_, std::min(kLinesPerPage, lines_.size() - firstLine_));
    }

    double duration() const override {
        double letters = 1;
        for (const std::string& line : page()) letters += line.size();
        return letters / kLettersPerSecond;
    }

    Rect panelArea() const override {
        const int height = static_cast<int>(page().size()) * kLineHeight + 20;
        return {kMiddle - kTextWidth / 2 - 12, 104 - height / 2, kTextWidth + 24, height};
    }

    bool turnPage() override {
        if (firstLine_ + kLinesPerPage >= lines_.size()) return false;
        firstLine_ += kLinesPerPage;
        seconds = 0;
        return true;
    }

    void drawPage(Canvas& canvas, Rect panel) override {
        double letters = seconds * kLettersPerSecond;
        Pixel at{panel.x + 12, panel.y + 11};
        for (const std::string_view line : page()) {
            std::string_view hidden = line;
            for (; !hidden.empty() && letters >= 1; --letters) takeCodePoint(hidden);
            canvas.text(line.substr(0, line.size() - hidden.size()), at, Ink::Plain);
            at.y += kLineHeight;
        }
    }

    std::vector<std::string> lines_;
    std::size_t firstLine_ = 0;
};

}  // namespace

ScreenPtr intermission(Context& context, const World& world, std::function<Transition()> onward) {
    return std::make_unique<Intermission>(context, world, std::move(onward));
}

ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, std::string_view text,
                      std::function<Transition()> onward) {
    return std::make_unique<Story>(context, std::move(backdrop), std::move(heading), text, std::move(onward));
}

}  // namespace castellan
