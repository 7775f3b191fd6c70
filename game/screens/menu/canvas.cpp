#include "game/screens/menu/canvas.hpp"

#include <cmath>
#include <numbers>

#include "engine/core/grid.hpp"
#include "engine/gfx/draw.hpp"

namespace castellan {
namespace {

constexpr std::array kInkColours{rgb(0x000000), rgb(0x787470), rgb(0xc8c0b0), rgb(0xffffff), rgb(0xf8d878),
                                 rgb(0xc09040), rgb(0x604420), rgb(0x681818), rgb(0xff7860)};
constexpr int kGlassShade = 5;

Pixel originOf(Size frame) {
    const int scale = interfaceScale(frame);
    return {(frame.width - kInterfaceSize.width * scale) / 2, (frame.height - kInterfaceSize.height * scale) / 2};
}

}  // namespace

Canvas::Canvas(Framebuffer& frame, const Context& context, const Palette& palette)
    : frame_(frame), context_(context), scale_(interfaceScale(frame.size())), origin_(originOf(frame.size())) {
    for (std::size_t index = 0; index < inks_.size(); ++index)
        inks_[index] = nearestColour(palette, kInkColours[index]);
}

Rect Canvas::onFrame(Rect area) const {
    return {origin_.x + area.x * scale_, origin_.y + area.y * scale_, area.width * scale_, area.height * scale_};
}

void Canvas::fill(Rect area, Ink ink) {
    fillRect(frame_, onFrame(area), colour(ink));
}

void Canvas::outline(Rect area, Ink ink) {
    outlineRect(frame_, onFrame(area), colour(ink), scale_);
}

void Canvas::panel(Rect area) {
    remapRect(frame_, onFrame(area), context_.shades.row(kGlassShade));
    outline(grown(area, 1), Ink::Black);
    outline(area, Ink::Brass);
    outline(grown(area, -1), Ink::Bronze);
    fill({area.x, area.y, area.width, 1}, Ink::Gold);
    for (const int x : {area.x - 1, area.right() - 4}) {
        for (const int y : {area.y - 1, area.bottom() - 4}) {
            fill({x - 1, y - 1, 7, 7}, Ink::Black);
            fill({x, y, 5, 5}, Ink::Brass);
            fill({x + 2, y + 2, 2, 2}, Ink::Bronze);
            fill({x + 1, y + 1, 2, 2}, Ink::Gold);
        }
    }
}

void Canvas::text(std::string_view line, Pixel at, Ink ink, Align align) {
    drawText(frame_, context_.font, line, origin_ + at * scale_, {scale_, colour(ink), colour(Ink::Black), align});
}

void Canvas::paragraph(std::string_view words, Rect area, Ink ink, Align align) {
    drawWrapped(frame_, context_.font, words, onFrame(area), {scale_, colour(ink), colour(Ink::Black), align});
}

void Canvas::heading(std::string_view line, int top) {
    outlined(context_.largeFont, line, top, std::nullopt);
}

void Canvas::caption(std::string_view line, int top, Ink ink) {
    outlined(context_.font, line, top, colour(ink));
}

void Canvas::outlined(const Font& font, std::string_view line, int top, std::optional<ColourIndex> tint) {
    const ShortText shown = fitted(font, line, kInterfaceSize.width - 8);
    const auto drawAt = [&](Pixel offset, std::optional<ColourIndex> ink) {
        const Pixel at = origin_ + (Pixel{kInterfaceSize.width / 2, top} + offset) * scale_;
        drawText(frame_, font, shown, at, {.scale = scale_, .colour = ink, .align = Align::Centre});
    };
    forEachCell({-1, -1, 3, 3}, [&](Pixel offset) { drawAt(offset, colour(Ink::Black)); });
    drawAt({}, tint);
}

void Canvas::image(ImageView picture, Rect area) {
    drawImage(frame_, picture, onFrame(area));
}

void Canvas::gear(Pixel at, int step) {
    constexpr int kTeeth = 6;
    forEachCell({-5, -5, 11, 11}, [&](Pixel from) {
        const double radius = std::hypot(from.x, from.y);
        const bool onTooth = std::cos(kTeeth * std::atan2(from.y, from.x) - step * std::numbers::pi / 2) > 0.1;
        if (radius < 1.3 || radius > (onTooth ? 5.4 : 3.7)) return;
        fill({at.x + 5 + from.x, at.y + 5 + from.y, 1, 1}, from.x + from.y < 1 ? Ink::Gold : Ink::Brass);
    });
}

void Canvas::textBox(std::string_view words, int centre, Ink ink) {
    constexpr int kWidest = 296;
    constexpr int kMostLines = 8;
    const Font& font = context_.font;
    const int lines = std::min(countLines(font, words, kWidest), kMostLines);
    int width = 0;
    for (std::string_view rest = words; !rest.empty();)
        width = std::max(width, font.width(takeLine(font, rest, kWidest)));

    const int height = lines * font.lineHeight();
    const int top = std::clamp(centre - height / 2, 6, std::max(6, kInterfaceSize.height - 6 - height));
    const Rect box{(kInterfaceSize.width - width) / 2 - 6, top - 4, width + 12, height + 7};
    fill(box, Ink::Black);
    outline(box, Ink::Brass);
    paragraph(words, {(kInterfaceSize.width - kWidest) / 2, top, kWidest, height}, ink, Align::Centre);
}

Pixel interfacePoint(Pixel onFrame, Size frame) {
    return (onFrame - originOf(frame)) / interfaceScale(frame);
}

}  // namespace castellan
