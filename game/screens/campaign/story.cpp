#include "game/screens/campaign/story.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/gfx/colour_mapper.hpp"

namespace castellan {
namespace {

std::optional<IndexedImage> loadPicture(const std::optional<NamedFile>& file, const Palette& palette) {
    try {
        if (file) return ColourMapper(palette).indexed(readImage(file->path));
    } catch (const InputError& error) {
        fmt::print(stderr, "warning: {}; going on without it\n", printable(error.what()));
    }
    return std::nullopt;
}

class StoryScreen : public Interlude {
public:
    StoryScreen(Context& shared, Backdrop backdrop, std::string heading, const Story& story, NextScreen next)
        : Interlude(shared, std::move(backdrop), std::move(heading), std::move(next)),
          picture_(loadPicture(story.picture, shared.palette)) {
        std::string shown;
        expandKeyNames(shared, story.text, shown);
        for (std::string_view rest = shown; !rest.empty();)
            lines_.emplace_back(takeLine(shared.font, rest, kTextWidth));
    }

private:
    static constexpr int kTextWidth = 264;
    static constexpr int kLineHeight = 12;
    static constexpr int kTallestPage = 134;
    static constexpr int kUnderPicture = 6;
    static constexpr double kLettersPerSecond = 70;

    std::size_t linesPerPage() const { return picture_ ? 4 : 10; }

    /// As large as the longest page leaves room for.
    Size pictureSize() const {
        if (!picture_) return {};
        const int lines = static_cast<int>(std::min(linesPerPage(), lines_.size()));
        const int room = kTallestPage - (lines > 0 ? lines * kLineHeight + kUnderPicture : 0);
        const Size size = picture_->size();
        const int width = std::clamp(size.width * room / size.height, 1, kTextWidth);
        return {width, std::clamp(size.height * width / size.width, 1, room)};
    }

    int textTop() const { return pictureSize().height + (picture_ && !lines_.empty() ? kUnderPicture : 0); }

    std::span<const std::string> page() const {
        return std::span(lines_).subspan(firstLine_, std::min(linesPerPage(), lines_.size() - firstLine_));
    }

    double duration() const override {
        double letters = 1;
        for (const std::string& line : page()) letters += line.size();
        return letters / kLettersPerSecond;
    }

    Rect panelArea() const override {
        const int height =
            textTop() +
            static_cast<int>(picture_ ? std::min(linesPerPage(), lines_.size()) : page().size()) * kLineHeight + 20;
        return {kMiddle - kTextWidth / 2 - 12, 104 - height / 2, kTextWidth + 24, height};
    }

    bool turnPage() override {
        if (firstLine_ + linesPerPage() >= lines_.size()) return false;
        firstLine_ += linesPerPage();
        seconds = 0;
        return true;
    }

    void drawPage(Canvas& canvas, Rect panel) override {
        double letters = seconds * kLettersPerSecond;
        const Size size = pictureSize();
        if (picture_) canvas.image(picture_->view(), {kMiddle - size.width / 2, panel.y + 10, size.width, size.height});
        Pixel at{panel.x + 12, panel.y + 11 + textTop()};
        for (const std::string_view line : page()) {
            std::string_view hidden = line;
            for (; !hidden.empty() && letters >= 1; --letters) takeCodePoint(hidden);
            canvas.text(line.substr(0, line.size() - hidden.size()), at, Ink::Plain);
            at.y += kLineHeight;
        }
    }

    std::optional<IndexedImage> picture_;
    std::vector<std::string> lines_;
    std::size_t firstLine_ = 0;
};

}  // namespace

ScreenPtr storyScreen(Context& context, Backdrop backdrop, std::string heading, const Story& story, NextScreen next) {
    return std::make_unique<StoryScreen>(context, std::move(backdrop), std::move(heading), story, std::move(next));
}

}  // namespace castellan
