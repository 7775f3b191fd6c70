#include "game/hud/messages.hpp"

namespace castellan::hud {
namespace {

constexpr int kPageWidth = 264;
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
    for (int line = 0; line < kPageLines; ++line) takeLine(font, messages.unread, kPageWidth);
    messages.page = rest.substr(0, std::min(rest.size() - messages.unread.size(), kPageLines * kLongestLineBytes));
    constexpr int kTicksPerLetter = 4;
    messages.reading.start(2 * kTicksPerSecond + kTicksPerLetter * static_cast<int>(messages.page.size()));
}

void react(Messages& messages, const World& world, const Event& event, const Art& art) {
    switch (event.kind) {
        case Event::Kind::ItemTaken: say(messages, pickupWords(world.definition(event.subject))); break;
        case Event::Kind::DoorLocked:
            announce(messages, shortText("This door needs the {}", world.definition(event.subject).title),
                     art.keyColours[event.subject]);
            break;
        case Event::Kind::MovedFarOff: announce(messages, "Something has moved, elsewhere", art.ink.brass); break;
        case Event::Kind::SecretFound: announce(messages, "You found a secret!", art.ink.brass); break;
        case Event::Kind::WallStuck: announce(messages, "Something is blocking it", art.ink.text); break;
        case Event::Kind::LifeGained: announce(messages, "Extra life!", art.ink.green); break;
        case Event::Kind::WeaponEmpty: announce(messages, "Out of ammunition", art.ink.red); break;
        case Event::Kind::TextShown:
            messages.unread = event.text;
            turnPage(messages, art.small);
            break;
        default: break;
    }
}

/// Words dim just before they go.
const ColourIndex* fading(const Canvas& canvas, Countdown countdown) {
    return canvas.shades.row(std::min(kFullShade, kFullShade / 4 + 2 * countdown.ticksLeft));
}

/// Centred lines on a panel that is just large enough.
void drawTextBox(const Canvas& canvas, std::string_view text, int top, ColourIndex colour) {
    const Font& font = canvas.art.small;
    std::array<std::string_view, kPageLines> lines;
    int count = 0;
    int width = 0;
    for (; count < kPageLines && !text.empty(); ++count) {
        lines[count] = takeLine(font, text, kPageWidth);
        width = std::max(width, font.width(lines[count]));
    }
    const int height = count * font.lineHeight() + 6;
    canvas.panel({-width / 2 - 7, top, width + 14, height});
    for (int i = 0; i < count; ++i) canvas.text(lines[i], {0, top + 3 + i * font.lineHeight()}, colour, Align::Centre);
}

}  // namespace

void say(Messages& messages, const ShortText& text) {
    Messages::Line& newest = messages.log.back();
    if (newest.countdown && newest.text.view() == text.view()) {
        ++newest.repeats;
    } else {
        std::rotate(messages.log.begin(), messages.log.begin() + 1, messages.log.end());
        newest.text = text;
        newest.repeats = 1;
    }
    newest.countdown.start(3 * kTicksPerSecond);
}

void observe(Messages& messages, const World& world, const Art& art) {
    for (Messages::Line& line : messages.log) line.countdown.advance();
    for (Countdown* countdown : {&messages.notice.countdown, &messages.reading, &messages.title}) countdown->advance();
    if (!messages.reading && !messages.unread.empty()) turnPage(messages, art.small);
    for (const Event& event : world.events) react(messages, world, event, art);
}

void drawLog(const Canvas& canvas, const Messages& messages, int top, int width) {
    constexpr int kMargin = 4;
    for (const Messages::Line& line : messages.log) {
        if (!line.countdown) continue;
        const ColourIndex* shade = fading(canvas, line.countdown);
        int used = 0;
        for (std::string_view rest = line.text; !rest.empty(); top += canvas.art.small.lineHeight()) {
            const std::string_view words = takeLine(canvas.art.small, rest, width - 6 * kMargin);
            used = canvas.text(words, {kMargin, top}, shade[canvas.art.ink.text]);
            if (rest.empty() && line.repeats > 1) {
                canvas.text(shortText("×{}", line.repeats), {used + 2 * kMargin, top}, shade[canvas.art.ink.brass]);
            }
        }
    }
}

void drawAnnouncements(const Canvas& canvas, const Messages& messages, std::string_view levelName, int bottomMargin) {
    const Canvas middle = canvas.anchored(1, 1);
    if (messages.notice.countdown) {
        drawTextBox(middle, messages.notice.text, -38,
                    fading(canvas, messages.notice.countdown)[messages.noticeColour]);
    } else if (messages.title && canvas.art.large.width(levelName) + 16 < canvas.width()) {
        const Font& font = canvas.art.large;
        const int top = -canvas.height() / 4 - 8;
        middle.panel({-font.width(levelName) / 2 - 8, top - 3, font.width(levelName) + 16, font.lineHeight() + 6});
        middle.heading(levelName, {0, top}, Align::Centre, fading(canvas, messages.title));
    } else if (messages.title) {
        drawTextBox(middle, fitted(canvas.art.small, levelName, kPageWidth), -38, canvas.art.ink.brass);
    }
    if (messages.reading) {
        const int height = countLines(canvas.art.small, messages.page, kPageWidth) * canvas.art.small.lineHeight();
        drawTextBox(middle, messages.page, std::max(26, canvas.height() / 2 - height - 8 - bottomMargin),
                    fading(canvas, messages.reading)[canvas.art.ink.text]);
    }
}

}  // namespace castellan::hud
