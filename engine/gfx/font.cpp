#include "engine/gfx/font.hpp"

#include <utility>

#include "engine/core/grid.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/draw.hpp"
#include "engine/gfx/unifont.hpp"

namespace castellan {
namespace {

constexpr int kGap = 1;

/// Control characters show as spaces.
bool isSpace(char32_t c) {
    return c <= U' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
           c == 0x202F;
}

/// Joiners, direction marks and variation selectors, for which Unifont would draw their names.
bool isInvisible(char32_t c) {
    return (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F) ||
           (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

/// Chinese and Japanese, with their punctuation and full-width forms.
bool isUnspaced(char32_t c) {
    return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFF9F) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view kNeverFirst =
        U"、。，．・：；？！）］｝」』】〉》〕”’…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)";
    constexpr std::u32string_view kNeverLast = U"（［｛「『【〈《〔“‘(";
    if (after == U' ' || before == 0x200B) return true;
    return (isUnspaced(before) || isUnspaced(after)) && kNeverFirst.find(after) == std::u32string_view::npos &&
           kNeverLast.find(before) == std::u32string_view::npos;
}

void drawGlyphs(Framebuffer& frame, const Font& font, std::string_view text, Pixel at, const TextStyle& style) {
    std::array<ColourIndex, kPaletteSize> tint{};
    if (style.colour) tint.fill(style.table != nullptr ? style.table[*style.colour] : *style.colour);
    while (!text.empty() && at.x < frame.width()) {
        const char32_t codePoint = takeCodePoint(text);
        font.draw(frame, codePoint, at, style.scale, style.colour ? tint.data() : style.table);
        at.x += font.advance(codePoint) * style.scale;
    }
}

int alignedOffset(int width, Align align) {
    return align == Align::Left ? 0 : align == Align::Centre ? width / 2 : width;
}

}  // namespace

Font::Font(ImageView grid) : image_(grid.size()), cell_{grid.width / kFontGrid.width, grid.height / kFontGrid.height} {
    unifontFile();  // Read now, so that no frame has to.
    for (int index = 0; index < std::ssize(widths_); ++index) {
        const Rect cell = fontCell(index, cell_);
        for (int x = cell.x; x < cell.right(); ++x) {
            for (int y = cell.y; y < cell.bottom(); ++y) {
                image_[{x, y}] = grid[{x, y}];
                if (grid.isOpaque({x, y})) {
                    widths_[index] = x - cell.x + 1;
                } else {
                    image_.makeClear({x, y});
                }
            }
        }
    }
}

ImageView Font::glyph(char32_t character) const {
    const std::optional<int> slot = fontSlot(character);
    if (!slot) return {};
    Rect area = fontCell(*slot, cell_);
    area.width = widths_[*slot];
    return image_.view().part(area);
}

int Font::advance(char32_t character) const {
    if (const int width = glyph(character).width; width > 0) return width + kGap;
    if (isSpace(character)) return cell_.width * 3 / 8 + kGap;
    if (isInvisible(character)) return 0;
    const std::optional<int> dots = unifontAdvance(character);
    return dots ? (*dots * cell_.height + kUnifontHeight - 1) / kUnifontHeight : glyph(U'?').width + kGap;
}

void Font::draw(Framebuffer& frame, char32_t character, Pixel at, int scale, const ColourIndex* table) const {
    ImageView image = glyph(character);
    if (image.width == 0) {
        if (isSpace(character) || isInvisible(character)) return;
        if (unifontAdvance(character)) return drawFromUnifont(frame, character, at, scale, table);
        image = glyph(U'?');
    }
    drawImage(frame, image, {at.x, at.y, image.width * scale, image.height * scale}, table);
}

/// Its dots are the most whole pixels that fit the line, so that strokes stay even. On a line of fewer than sixteen
/// pixels they share pixels. They stand on this font's baseline, and take their colours from its upright bar.
void Font::drawFromUnifont(Framebuffer& frame, char32_t character, Pixel at, int scale,
                           const ColourIndex* table) const {
    const UnifontGlyph dots = unifontGlyph(character);
    const int line = cell_.height * scale;
    const int side = line < kUnifontHeight ? line : line / kUnifontHeight * kUnifontHeight;
    const auto pixels = [side](int count) { return count * side / kUnifontHeight; };
    const int dot = std::max(1, pixels(1));
    const int baseline = (cell_.height - cell_.height / 5) * scale;
    const Pixel corner{(advance(character) * scale - pixels(*unifontAdvance(character))) / 2 + pixels(dots.left),
                       baseline - pixels(kUnifontBaseline)};
    const ImageView bar = glyph(U'|');
    forEachCell({0, 0, kUnifontHeight, kUnifontHeight}, [&](Pixel each) {
        if (!dots.isInked(each)) return;
        const int top = corner.y + pixels(each.y);
        const ColourIndex colour =
            bar[{bar.width / 3, std::clamp(top / scale, cell_.height / 4, cell_.height * 3 / 4)}];
        fillRect(frame, {at.x + corner.x + pixels(each.x), at.y + top, dot, dot},
                 table != nullptr ? table[colour] : colour);
    });
}

int Font::width(std::string_view text) const {
    int total = 0;
    while (!text.empty()) total += advance(takeCodePoint(text));
    return std::max(0, total - kGap);
}

int drawText(Framebuffer& frame, const Font& font, std::string_view text, Pixel at, const TextStyle& style) {
    const int width = font.width(text);
    at.x -= alignedOffset(width, style.align) * style.scale;
    if (style.shadow) {
        drawGlyphs(frame, font, text, at + Pixel{style.scale, style.scale},
                   {.scale = style.scale, .colour = style.shadow});
    }
    drawGlyphs(frame, font, text, at, style);
    return width * style.scale;
}

std::string_view takeLine(const Font& font, std::string_view& text, int width) {
    std::size_t end = 0;
    std::size_t lastBreak = 0;
    char32_t before = 0;
    int used = -kGap;
    for (std::string_view rest = text; !rest.empty() && rest.front() != '\n'; end = text.size() - rest.size()) {
        const char32_t character = takeCodePoint(rest);
        if (mayBreakBetween(std::exchange(before, character), character)) lastBreak = end;
        used += font.advance(character);
        if (used > width && end > 0) {
            if (lastBreak > 0) end = lastBreak;
            break;
        }
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.find_first_not_of(" \r", end), text.size()));
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line.substr(0, line.find_last_not_of(" \r") + 1);
}

int countLines(const Font& font, std::string_view text, int width) {
    int lines = 0;
    for (; !text.empty(); ++lines) takeLine(font, text, width);
    return lines;
}

void drawWrapped(Framebuffer& frame, const Font& font, std::string_view text, Rect area, const TextStyle& style) {
    const int step = font.lineHeight() * style.scale;
    Pixel at{area.x + alignedOffset(area.width, style.align), area.y};
    for (; !text.empty() && at.y + step <= area.bottom(); at.y += step) {
        drawText(frame, font, takeLine(font, text, area.width / style.scale), at, style);
    }
}

}  // namespace castellan
