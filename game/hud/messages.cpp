#include "game/hud/messages.hpp"

#include "game/hud/widgets.hpp"

namespace castellan::hud {
namespace {

constexpr int kPageWidth = 264;
constexpr int kLargePageWidth = 190;
constexpr int kReadingCells = 3;
constexpr int kPageLines = 4;
constexpr std::size_t kLongestLineBytes = 400;

ShortText pickupWords(const Definition& item) {
    const ShortText words = capitalised(item.title);
    const ItemRules& gives = item.item;
    if (gives.weapon != kNoDefinition || gives.lives > 0) return words;
    const int amount = gives.health > 0   ? gives.health
                       : gives.armour > 0 ? gives.armour
                       : gives.ammo > 0   ? gives.ammo
                                          : gives.score;
    return amount > 0 ? shortText("{} +{}", words.view(), amount) : words;
}

void announce(Messages& messages, const ShortText& text, ColourIndex colour) {
    messages.notice.text = text;
    messages.notice.countdown.start(2 * kTicksPerSecond);
    messages.noticeColour = colour;
}

void turnPage(Messages& messages, const Font& font) {
    const std::string_view rest = messages.unread;
    for (int line = 0; line < kPageLines; ++line) takeLine(font, messages.unread, messages.pageWidth);
    messages.page = rest.substr(0, std::min(rest.size() - messages.unread.size(), kPageLines * kLongestLineBytes));
    constexpr int kTicksPerLetter = 4;
    messages.reading.start(2 * kTicksPerSecond + kTicksPerLetter * static_cast<int>(messages.page.size()));
}

void showText(Messages& messages, const World& world, const Event& event, const Art& art, const HudOptions& options) {
    const bool wasAskedFor = cellAt(event.position) != cellAt(world.player.position);
    if (!wasAskedFor && !options.hints) return;
    messages.sign = wasAskedFor ? std::optional(event.position) : std::nullopt;
    messages.pageWidth = options.textSize == TextSize::Large ? kLargePageWidth : kPageWidth;
    messages.unread = event.text;
    messages.glance.start(wasAskedFor ? 3 * kTicksPerSecond : 0);
    turnPage(messages, art.small);
}

void fadeText(Messages& messages) {
    messages.unread = {};
    messages.reading.ticksLeft = std::min(messages.reading.ticksLeft, messages.glance.ticksLeft + kTicksPerSecond / 2);
}

void react(Messages& messages, const World& world, const Event& event, const Art& art, const HudOptions& options) {
    switch (event.kind) {
        case Event::Kind::ItemTaken: addLine(messages.log, pickupWords(world.definition(event.subject))); break;
        case Event::Kind::MovedFarOff:
            // A lever that has words of its own says it better, and a boss should not be covered.
            if ((!messages.reading || !messages.sign) && !bossInFight(world))
                announce(messages, "Something has moved, out of sight", art.ink.brass);
            break;
        case Event::Kind::SecretFound: announce(messages, "You found a secret!", art.ink.brass); break;
        case Event::Kind::WallStuck: announce(messages, "Something is blocking it", art.ink.text); break;
        case Event::Kind::LifeGained: announce(messages, "Extra life!", art.ink.green); break;
        case Event::Kind::WeaponEmpty: announce(messages, "Out of ammunition", art.ink.red); break;
        case Event::Kind::TextShown: showText(messages, world, event, art, options); break;
        case Event::Kind::EnemyHurt:
        case Event::Kind::PlayerHurt: fadeText(messages); break;
        default: break;
    }
}

/// Words dim just before they go.
const ColourIndex* fading(const Canvas& canvas, Countdown countdown) {
    return canvas.shades.row(std::min(kFullShade, kFullShade / 4 + 2 * countdown.ticksLeft));
}

/// Centred lines on a panel that is just large enough.
void drawTextBox(const Canvas& canvas, std::string_view text, int top, ColourIndex colour, int widest) {
    const Font& font = canvas.art.small;
    std::array<std::string_view, kPageLines> lines;
    int count = 0;
    int width = 0;
    for (; count < kPageLines && !text.empty(); ++count) {
        lines[count] = takeLine(font, text, widest);
        width = std::max(width, font.width(lines[count]));
    }
    const int height = count * font.lineHeight() + 6;
    canvas.panel({-width / 2 - 7, top, width + 14, height});
    for (int i = 0; i < count; ++i) canvas.text(lines[i], {0, top + 3 + i * font.lineHeight()}, colour, Align::Centre);
}

}  // namespace

int textScale(int scale, TextSize size) {
    return size == TextSize::Normal ? scale : size == TextSize::Large ? scale * 3 / 2 : std::max(1, scale * 3 / 4);
}

void addLine(Messages::Log& log, const ShortText& text) {
    Messages::Line& newest = log.back();
    if (newest.countdown && newest.text.view() == text.view()) {
        ++newest.repeats;
    } else {
        std::rotate(log.begin(), log.begin() + 1, log.end());
        newest.text = text;
        newest.repeats = 1;
    }
    newest.countdown.start(3 * kTicksPerSecond);
}

void observe(Messages& messages, const World& world, const Art& art, const HudOptions& options) {
    for (Messages::Line& line : messages.log) line.countdown.advance();
    for (Messages::Line& line : messages.captions) line.countdown.advance();
    if (messages.sign && length(*messages.sign - world.player.position) > kReadingCells) fadeText(messages);
    for (Countdown* countdown : {&messages.notice.countdown, &messages.reading, &messages.glance, &messages.title})
        countdown->advance();
    if (!messages.reading && !messages.unread.empty()) turnPage(messages, art.small);
    for (const Event& event : world.events) react(messages, world, event, art, options);
}

void drawLog(const Canvas& canvas, const Messages& messages, int top, int width) {
    constexpr int kMargin = 4;
    for (const Messages::Line& line : messages.log) {
        if (!line.countdown) continue;
        const ColourIndex* shade = fading(canvas, line.countdown);
        int used = 0;
        for (std::string_view rest = line.text; !rest.empty(); top += canvas.art.small.lineHeight()) {
            const std::string_view words = takeLine(canvas.art.small, rest, width - 6 * kMargin);
            canvas.fill({kMargin - 2, top, canvas.art.small.width(words) + 4, canvas.art.small.lineHeight()},
                        canvas.art.ink.well);
            used = canvas.text(words, {kMargin, top}, shade[canvas.art.ink.text]);
            if (rest.empty() && line.repeats > 1) {
                canvas.text(shortText("×{}", line.repeats), {used + 2 * kMargin, top}, shade[canvas.art.ink.brass]);
            }
        }
    }
}

void drawCaptions(const Canvas& canvas, const Messages& messages, int bottomMargin) {
    const Font& font = canvas.art.small;
    const int pageHeight =
        messages.reading ? countLines(font, messages.page, messages.pageWidth) * font.lineHeight() + 8 : 0;
    const Canvas corner = canvas.anchored(2, 2);
    int top = -bottomMargin - pageHeight - 2;
    for (auto line = messages.captions.rbegin(); line != messages.captions.rend() && line->countdown; ++line) {
        const ShortText words = fitted(font, line->text, canvas.width() - 8);
        top -= font.lineHeight();
        // Only the newest may rise as far as what is aimed at.
        if (line != messages.captions.rbegin() && top < -canvas.height() / 3) return;
        corner.fill({-font.width(words) - 6, top, font.width(words) + 4, font.lineHeight()}, canvas.art.ink.well);
        corner.text(words, {-4, top}, fading(canvas, line->countdown)[canvas.art.ink.text], Align::Right);
    }
}

void drawAnnouncements(const Canvas& canvas, const Messages& messages, std::string_view levelName, int bottomMargin) {
    const Canvas middle = canvas.anchored(1, 1);
    const int widest = std::min(kPageWidth, canvas.width() - 20);
    if (messages.notice.countdown) {
        drawTextBox(middle, messages.notice.text, -38, fading(canvas, messages.notice.countdown)[messages.noticeColour],
                    widest);
    } else if (messages.title && canvas.art.large.width(levelName) + 16 < canvas.width()) {
        const Font& font = canvas.art.large;
        const int top = -canvas.height() / 4 - 8;
        middle.panel({-font.width(levelName) / 2 - 8, top - 3, font.width(levelName) + 16, font.lineHeight() + 6});
        middle.heading(levelName, {0, top}, Align::Centre, fading(canvas, messages.title));
    } else if (messages.title) {
        drawTextBox(middle, fitted(canvas.art.small, levelName, widest), -38, canvas.art.ink.brass, widest);
    }
    if (messages.reading) {
        const int height =
            countLines(canvas.art.small, messages.page, messages.pageWidth) * canvas.art.small.lineHeight();
        drawTextBox(middle, messages.page, std::max(6, canvas.height() / 2 - height - 8 - bottomMargin),
                    fading(canvas, messages.reading)[canvas.art.ink.text], messages.pageWidth);
    }
}

}  // namespace castellan::hud
