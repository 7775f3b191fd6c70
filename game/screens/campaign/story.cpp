#include <algorithm>
#include "engine/core/text.hpp"
#include "game/screens/campaign/interlude.hpp"

namespace castellan {
namespace {

class Story : public Interlude {
public:
    Story(Context& shared, Backdrop backdrop, std::string heading, std::string_view text, NextScreen next)
        : Interlude(shared, std::move(backdrop), std::move(heading), std::move(next)) {
        std::string shown;
        expandKeyNames(shared, text, shown);
        for (std::string_view rest = shown; !rest.empty();)
            lines_.emplace_back(takeLine(shared.font, rest, kTextWidth));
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

ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, std::string_view text,
                      NextScreen next) {
    return std::make_unique<Story>(context, std::move(backdrop), std::move(heading), text, std::move(next));
}

}  // namespace castellan
